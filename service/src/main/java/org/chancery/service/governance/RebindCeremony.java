package org.chancery.service.governance;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.keys.KeyId;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.Placements;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.StoredKey;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Points keys at a replacement HSM, once the vendor's backup has been restored there. The old vault is not asked. */
@Component
public final class RebindCeremony implements CeremonyKind<RebindCeremony.Plan> {
    private final KeyRegister register;
    private final RestoredKeys restored;
    private final Vaults vaults;
    private final Placements placements;

    RebindCeremony(KeyRegister register, RestoredKeys restored, Vaults vaults, Placements placements) {
        this.register = register;
        this.restored = restored;
        this.vaults = vaults;
        this.placements = placements;
    }

    public record Plan(List<UUID> keys, Vaults.Registered vault) {}

    public Plan settle(List<UUID> keys, String vault) {
        return new Plan(keys.stream().distinct().toList(), vaults.named(vault));
    }

    @Override
    public String name() {
        return "rebind";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return List.of(plan.vault());
    }

    @Override
    public String check(Plan plan) {
        List<StoredKey> keys = plan.keys().stream().map(register::named).toList();
        for (StoredKey key : keys) {
            if (!(key.live() || key.state() == StoredKey.State.RETIRED)
                    || key.vault().equals(plan.vault())) {
                throw Problem.invalid(
                        "keys",
                        "the key " + key.id() + " is " + key.state() + " in the vault "
                                + key.vault().name());
            }
            placements.requireFit(plan.vault(), key.purpose());
        }
        return "Use these keys from now on in the %s vault '%s', where each must be found and prove itself: %s. Their copies in the old vault are left as they are, and a rotation that makes its keys there must be stopped and started anew."
                .formatted(
                        plan.vault().kind(),
                        plan.vault().name(),
                        keys.stream().map(StoredKey::describePart).collect(Collectors.joining("; ")));
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        var handles = new LinkedHashMap<StoredKey, KeyId>();
        plan.keys().stream().map(register::named).forEach(key -> handles.put(key, restored.find(key, plan.vault())));
        approved.commit(() -> {
            handles.forEach((key, handle) -> {
                register.rebind(key.id(), plan.vault(), handle);
                approved.record(
                        "key.rebound",
                        key.id(),
                        key.describePart() + ", now in " + plan.vault().name() + " as " + handle);
            });
            return approved.ceremony();
        });
    }
}
