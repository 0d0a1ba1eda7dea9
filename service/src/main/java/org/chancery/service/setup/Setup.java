package org.chancery.service.setup;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.chancery.keys.SealingKey;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.access.Passwords;
import org.chancery.service.access.People;
import org.chancery.service.access.Person;
import org.chancery.service.access.Secret;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Approved;
import org.chancery.service.audit.Actor;
import org.chancery.service.csca.KeyCeremony;
import org.chancery.service.csca.KeyPlan;
import org.chancery.service.csca.KeyPlans;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.database.Ids;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.NewKey;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets the installation up in one transaction, after every vault has been tried and every key made. */
@Component
public final class Setup {
    private static final List<Role> FIRST_OFFICERS_ROLES = List.of(OFFICER, ADMINISTRATOR);

    private final BootstrapSecrets secrets;
    private final Installations installations;
    private final Vaults vaults;
    private final Keys keys;
    private final People people;
    private final Approvals approvals;
    private final KeyPlans keyPlans;
    private final KeyCeremony keyCeremony;
    private final Clock clock;

    Setup(
            BootstrapSecrets secrets,
            Installations installations,
            Vaults vaults,
            Keys keys,
            People people,
            Approvals approvals,
            KeyPlans keyPlans,
            KeyCeremony keyCeremony,
            Clock clock) {
        this.secrets = secrets;
        this.installations = installations;
        this.vaults = vaults;
        this.keys = keys;
        this.people = people;
        this.approvals = approvals;
        this.keyPlans = keyPlans;
        this.keyCeremony = keyCeremony;
        this.clock = clock;
    }

    /** The bootstrap ceremony's content. It has no password in it. */
    record Plan(
            Installation installation,
            List<Vaults.Registered> vaults,
            List<String> officers,
            @Nullable KeyPlan csca) {}

    /** One at a time, since trying a vault out reopens it. */
    public synchronized Installation run(SetupRequest request, Secret secret) {
        secrets.require(secret);
        Plan plan = plan(request);
        String summary = summary(plan);
        List<String> hashes = request.officers().stream()
                .map(officer -> Passwords.hash(officer.password()))
                .toList();
        String label = plan.installation().marked("Personal data");
        // Made whatever the roles: it also proves that the first vault can make keys.
        try (NewKey<SealingKey> dataKey =
                keys.generatePersonalDataKey(plan.vaults().getFirst(), label, Actor.BOOTSTRAP)) {
            Approved approved = approvals.bootstrap(summary, plan, () -> {
                secrets.spend(secret);
                dataKey.keep();
                return store(plan, hashes);
            });
            if (plan.csca() == null) {
                approved.commit(approved::ceremony);
            } else {
                keyCeremony.execute(plan.csca(), approved);
            }
        }
        return installations.current();
    }

    private Plan plan(SetupRequest request) {
        Installation installation = request.toInstallation(clock.instant());
        List<Vaults.Registered> tried = request.vaults().stream()
                .distinct()
                .map(name -> tryOut(name, request))
                .toList();
        List<String> officers =
                request.officers().stream().map(SetupRequest.Officer::name).toList();
        KeyRequest csca = request.csca();
        return new Plan(
                installation,
                tried,
                officers,
                csca == null ? null : Problem.within("csca", () -> keyPlans.settle(csca, installation, tried)));
    }

    private Vaults.Registered tryOut(String name, SetupRequest request) {
        Vaults.Registered vault;
        try {
            vault = vaults.tryOut(name);
        } catch (VaultException e) {
            throw Problem.invalid("vaults", String.valueOf(e.getMessage()));
        }
        boolean allowed = request.purpose() == Installation.Purpose.TEST
                || Objects.requireNonNullElse(request.allowSoftwareVault(), false);
        if (vault.kind() == VaultFile.Kind.SOFTWARE && !allowed) {
            throw Problem.invalid(
                    "vaults",
                    name
                            + " is a software vault, which a production installation takes only with allowSoftwareVault (--allow-software-vault)");
        }
        return vault;
    }

    private String summary(Plan plan) {
        Installation installation = plan.installation();
        String summary = "Set up a %s installation for %s (%s), with the officers %s."
                .formatted(
                        installation.purpose(),
                        installation.organization(),
                        installation.state(),
                        String.join(", ", plan.officers()));
        return plan.csca() == null ? summary : summary + " " + keyCeremony.check(plan.csca());
    }

    private List<Person> store(Plan plan, List<String> passwordHashes) {
        installations.insert(plan.installation());
        plan.vaults().forEach(vaults::register);
        var officers = new ArrayList<Person>();
        for (int i = 0; i < passwordHashes.size(); i++) {
            officers.add(people.create(
                    Ids.next(), plan.officers().get(i), FIRST_OFFICERS_ROLES, passwordHashes.get(i), Actor.BOOTSTRAP));
        }
        return officers;
    }
}
