package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** The stop after the database was put back to an earlier state, and the ways out of it. */
public final class Restoration {
    private final Transport transport;

    Restoration(Transport transport) {
        this.transport = transport;
    }

    /**
     * Where the installation stands.
     *
     * @param state {@code clear}, {@code restored}, {@code mark-missing} or {@code mark-unwritable}
     * @param signers the Document Signers that will be retired
     */
    public record Situation(
            String state,
            @Nullable String cause,
            @Nullable Instant noticedAt,
            List<LastCrl> lines,
            List<UUID> signers,
            List<Loss> forgotten) {}

    /** The number of a line's last CRL in the database, and in the mark if that knows a later one. */
    public record LastCrl(
            String line, @Nullable Long held, @Nullable Long marked) {}

    /** Something that the mark holds and the database does not. */
    public record Loss(String kind, String text) {}

    private record Order(List<byte[]> crls, List<byte[]> certificates, boolean acceptLoss) {}

    public Situation situation() {
        return transport.get("/restoration", Situation.class);
    }

    /** Where the mark is missing: says that the database was restored. Every session ends. */
    public Situation declare() {
        return transport.post("/restoration/declaration", Map.of(), Situation.class);
    }

    /** With each line's last published CRL, and any certificates that the CSCA has issued and forgotten. */
    public Ceremony requestEnd(List<byte[]> crls, List<byte[]> certificates, boolean acceptLoss) {
        return transport.post("/restoration/end", new Order(crls, certificates, acceptLoss), Ceremony.class);
    }

    /** Where the mark is missing: says that the database was not restored. */
    public Ceremony requestNewMark(String reason) {
        return transport.post("/restoration/new-mark", Map.of("reason", reason), Ceremony.class);
    }
}
