package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** The installation's policy, officers, vaults and keys, and what it warns of. */
public final class Governance {
    private final Transport transport;

    Governance(Transport transport) {
        this.transport = transport;
    }

    /** {@code approvals} is how many officers besides the requester must approve a ceremony. */
    public record Policy(int approvals, boolean allowKeyBackup, boolean allowSoftwareVault, int retentionDays) {}

    /** A null leaves a setting as it is. */
    public record PolicyChange(
            @Nullable Integer approvals,
            @Nullable Boolean allowKeyBackup,
            @Nullable Boolean allowSoftwareVault,
            @Nullable Integer retentionDays) {}

    /**
     * The state is intended, live, retired, destroying or destroyed. A composite has a second entry for its classical
     * half, whose {@code halfOf} is the first one's id.
     */
    public record Key(
            UUID id,
            String label,
            String purpose,
            String algorithm,
            String vault,
            String ckaId,
            String state,
            @Nullable UUID halfOf) {}

    public record Warning(
            String kind, String message, @Nullable Instant due) {}

    private record OfficerChange(String action, String name) {}

    private record NewVault(String name) {}

    private record Rebinding(List<UUID> keys, String vault) {}

    private record Destruction(@Nullable List<UUID> keys) {}

    public Policy policy() {
        return transport.get("/policy", Policy.class);
    }

    public Ceremony requestPolicy(PolicyChange change) {
        return transport.post("/policy", change, Ceremony.class);
    }

    /** The action is grant, reset or remove. */
    public Ceremony requestOfficer(String action, String name) {
        return transport.post("/officers", new OfficerChange(action, name), Ceremony.class);
    }

    public Ceremony requestVault(String name) {
        return transport.post("/vaults", new NewVault(name), Ceremony.class);
    }

    public List<Key> keys() {
        return transport.list("/keys", Key.class).toList();
    }

    public Ceremony requestRebinding(List<UUID> keys, String vault) {
        return transport.post("/keys/rebindings", new Rebinding(keys, vault), Ceremony.class);
    }

    /** Of every retired key, unless some are named. */
    public Ceremony requestDestruction(@Nullable List<UUID> keys) {
        return transport.post("/keys/destructions", new Destruction(keys), Ceremony.class);
    }

    /** Most urgent first. */
    public List<Warning> warnings() {
        return transport.list("/warnings", Warning.class).toList();
    }
}
