package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The LDAP directories that the PKD publishes to. */
public final class Directories {
    private final Transport transport;

    Directories(Transport transport) {
        this.transport = transport;
    }

    /**
     * By default the state's own conformant objects go below ICAO's base.
     *
     * @param trust the certificate that the server's must chain to
     * @param reach {@code own} or {@code trusted}
     */
    public record Settings(
            String name,
            String url,
            String bindDn,
            String password,
            @Nullable String base,
            byte @Nullable [] trust,
            Pkd.@Nullable Edition edition,
            @Nullable String reach) {
        /** Without the password. */
        @Override
        public String toString() {
            return name;
        }
    }

    public record Status(
            String name,
            String url,
            String bindDn,
            String base,
            Pkd.Edition edition,
            String reach,
            boolean behind,
            int waiting,
            int refused,
            @Nullable Instant waitingSince,
            @Nullable Instant deliveredAt,
            @Nullable Instant retryAt,
            @Nullable String error) {}

    /** Adds it, or replaces all the settings of the one with that name. */
    public Status put(Settings settings) {
        return transport.put("/pkd/directories", settings, Status.class);
    }

    public List<Status> list() {
        return transport.list("/pkd/directories", Status.class).toList();
    }

    /** Tries again at once, and sends every entry anew. */
    public Status resend(String name) {
        return transport.post("/pkd/directories/" + Transport.escape(name) + "/resend", Map.of(), Status.class);
    }

    public void remove(String name) {
        transport.delete("/pkd/directories/" + Transport.escape(name));
    }
}
