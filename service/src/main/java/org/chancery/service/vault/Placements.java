package org.chancery.service.vault;

import java.util.List;
import java.util.Objects;
import org.chancery.keys.Algorithm;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Policies;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Which vault may hold a new key. */
@Component
public final class Placements {
    private final Vaults vaults;
    private final Policies policies;

    Placements(Vaults vaults, Policies policies) {
        this.vaults = vaults;
        this.policies = policies;
    }

    /** Among the registered vaults. */
    public Placement choose(String name, @Nullable String classicalName, KeyPurpose purpose, Algorithm algorithm) {
        return choose(vaults.all(), name, classicalName, purpose, algorithm);
    }

    /** By a request's {@code vault} and {@code classicalVault}. */
    public Placement choose(
            List<Vaults.Registered> among,
            String name,
            @Nullable String classicalName,
            KeyPurpose purpose,
            Algorithm algorithm) {
        if (classicalName != null && !algorithm.composite()) {
            throw Problem.invalid(
                    "classicalVault", "only a composite has a classical half, and " + algorithm + " is none");
        }
        Vaults.Registered vault =
                choose(among, name, "vault", purpose, algorithm.parts().getFirst(), "");
        if (!algorithm.composite()) {
            return new Placement(vault, null);
        }
        Vaults.Registered classical = choose(
                among,
                Objects.requireNonNullElse(classicalName, name),
                "classicalVault",
                purpose,
                algorithm.parts().getLast(),
                "; name another for that half (--classical-vault)");
        return new Placement(vault, classical.equals(vault) ? null : classical);
    }

    private Vaults.Registered choose(
            List<Vaults.Registered> among,
            String name,
            String field,
            KeyPurpose purpose,
            Algorithm part,
            String advice) {
        Vaults.Registered vault = Vaults.named(among, name, field);
        requireFit(vault, purpose, field);
        if (!vaults.needsPerson(vault) && !vaults.open(vault).supports(part)) {
            throw Problem.invalid(field, "the vault " + name + " cannot sign with " + part + advice);
        }
        return vault;
    }

    /** The policy must admit the vault, and only a CSCA's key can wait for a person. Set-up checks its own policy. */
    public void requireFit(Vaults.Registered vault, KeyPurpose purpose) {
        requireFit(vault, purpose, "vault");
    }

    private void requireFit(Vaults.Registered vault, KeyPurpose purpose, String field) {
        policies.find().ifPresent(policy -> policy.admit(vault.name(), vault.kind(), field));
        if (purpose != KeyPurpose.CSCA && vaults.needsPerson(vault)) {
            throw Problem.invalid(
                    field,
                    "the vault " + vault.name() + " opens only for a ceremony, so it cannot hold a " + purpose
                            + " key");
        }
    }
}
