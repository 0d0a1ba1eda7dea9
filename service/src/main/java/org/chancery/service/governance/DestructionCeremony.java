package org.chancery.service.governance;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Watch;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.StoredKey;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Destroys retired keys. */
@Component
public final class DestructionCeremony implements CeremonyKind<DestructionCeremony.Plan>, Watch {
    private final KeyRegister register;

    DestructionCeremony(KeyRegister register) {
        this.register = register;
    }

    public record Plan(List<UUID> keys) {}

    /** Every retired key, unless some are named. Either half of a composite stands for both. */
    public Plan settle(@Nullable List<UUID> keys) {
        return new Plan(
                keys == null
                        ? register.retired().stream().map(StoredKey::id).toList()
                        : keys.stream()
                                .map(register::named)
                                .map(key -> Objects.requireNonNullElse(key.halfOf(), key.id()))
                                .distinct()
                                .toList());
    }

    @Override
    public List<Warning> warnings(Instant now) {
        int retired = register.retired().size();
        return retired == 0
                ? List.of()
                : List.of(new Warning(
                        "keys-retired",
                        "Retired keys wait for their destruction (" + retired + "): chancery key destroy",
                        null));
    }

    @Override
    public String name() {
        return "destruction";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return keys(plan).stream()
                .flatMap(key -> key.vaults().stream())
                .distinct()
                .toList();
    }

    @Override
    public String check(Plan plan) {
        List<StoredKey> keys = keys(plan);
        if (keys.isEmpty()) {
            throw Problem.conflict("No key is retired.");
        }
        for (StoredKey key : keys) {
            if (key.state() != StoredKey.State.RETIRED) {
                throw Problem.conflict(
                        "Only a retired key is destroyed, and " + key.describe() + " is " + key.state() + ".");
            }
        }
        return "Destroy these retired keys for good: "
                + keys.stream().map(StoredKey::describe).collect(Collectors.joining("; ")) + ".";
    }

    /** The intent is committed first. What a crash or an absent vault leaves undone is finished later. */
    @Override
    public void execute(Plan plan, Approved approved) {
        List<StoredKey> keys = keys(plan);
        approved.commit(() -> {
            for (StoredKey key : keys) {
                register.condemn(key.id());
                approved.record("key.condemned", key.id(), "To be destroyed: " + key.describe());
            }
            return approved.ceremony();
        });
        keys.forEach(key -> register.destroyUnlessKept(key.id()));
    }

    private List<StoredKey> keys(Plan plan) {
        return plan.keys().stream().map(register::named).toList();
    }
}
