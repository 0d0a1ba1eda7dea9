package org.chancery.service.governance;

import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Policies;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Adds a vault, such as a new HSM. */
@Component
public final class VaultCeremony implements CeremonyKind<Vaults.Registered> {
    private final Vaults vaults;
    private final Policies policies;

    VaultCeremony(Vaults vaults, Policies policies) {
        this.vaults = vaults;
        this.policies = policies;
    }

    public record Order(@Name String name) {}

    public Vaults.Registered settle(String name) {
        requireNew(name);
        return vaults.tryOut(name, "name");
    }

    @Override
    public String name() {
        return "vault";
    }

    @Override
    public Class<Vaults.Registered> contentType() {
        return Vaults.Registered.class;
    }

    @Override
    public String check(Vaults.Registered vault) {
        requireNew(vault.name());
        policies.current().admit(vault.name(), vault.kind(), "name");
        return "Let keys be kept in the " + vault.kind() + " vault '" + vault.name() + "'.";
    }

    @Override
    public void execute(Vaults.Registered vault, Approved approved) {
        approved.commit(() -> {
            vaults.register(vault);
            approved.record("vault.added", vault.name(), "The " + vault.kind() + " vault " + vault.name());
            return approved.ceremony();
        });
    }

    private void requireNew(String name) {
        if (vaults.all().stream().anyMatch(vault -> vault.name().equals(name))) {
            throw Problem.conflict("The installation has the vault " + name + " already.");
        }
    }
}
