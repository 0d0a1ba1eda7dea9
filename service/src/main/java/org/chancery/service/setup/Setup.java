package org.chancery.service.setup;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.service.access.Credential;
import org.chancery.service.access.Enrolment;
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
import org.chancery.service.installation.AuditProtection;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.chancery.service.vault.Identity;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.NewKey;
import org.chancery.service.vault.Pins;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets the installation up in one transaction, after every vault has been tried and every key made. */
@Component
public final class Setup {
    private static final List<Role> FIRST_OFFICERS_ROLES = List.of(OFFICER, ADMINISTRATOR);

    private final BootstrapSecrets secrets;
    private final Installations installations;
    private final Policies policies;
    private final Vaults vaults;
    private final Keys keys;
    private final Identity identity;
    private final People people;
    private final Approvals approvals;
    private final KeyPlans keyPlans;
    private final KeyCeremony keyCeremony;
    private final AuditProtection auditProtection;
    private final Clock clock;

    Setup(
            BootstrapSecrets secrets,
            Installations installations,
            Policies policies,
            Vaults vaults,
            Keys keys,
            Identity identity,
            People people,
            Approvals approvals,
            KeyPlans keyPlans,
            KeyCeremony keyCeremony,
            AuditProtection auditProtection,
            Clock clock) {
        this.secrets = secrets;
        this.installations = installations;
        this.policies = policies;
        this.vaults = vaults;
        this.keys = keys;
        this.identity = identity;
        this.people = people;
        this.approvals = approvals;
        this.keyPlans = keyPlans;
        this.keyCeremony = keyCeremony;
        this.auditProtection = auditProtection;
        this.clock = clock;
    }

    /** The bootstrap ceremony's content. It has no secret in it. */
    record Plan(
            Installation installation,
            Policy policy,
            List<Vaults.Registered> vaults,
            List<String> officers,
            @Nullable KeyPlan csca) {}

    private record FirstOfficer(UUID id, String name, Credential credential) {
        static FirstOfficer of(Enrolment enrolment) {
            UUID id = Ids.next();
            return new FirstOfficer(id, enrolment.name(), enrolment.credential(id));
        }
    }

    /** One at a time, since trying a vault out reopens it. */
    public synchronized Installation run(SetupRequest request, Secret secret) {
        secrets.require(secret);
        Plan plan = plan(request);
        List<FirstOfficer> officers =
                request.officers().stream().map(FirstOfficer::of).toList();
        List<Vaults.Registered> needed =
                plan.csca() == null ? List.of() : plan.csca().vaults();
        return vaults.activating(needed, Pins.of(request.pins()), () -> {
            execute(plan, officers, secret);
            return installations.current();
        });
    }

    private void execute(Plan plan, List<FirstOfficer> officers, Secret secret) {
        Vaults.Registered first = plan.vaults().getFirst();
        Installation installation = plan.installation();
        try (NewKey<SigningKey> identityKey =
                        identity.generate(first, installation.marked("Installation"), Actor.BOOTSTRAP);
                NewKey<SealingKey> dataKey =
                        keys.generatePersonalDataKey(first, installation.marked("Personal data"), Actor.BOOTSTRAP)) {
            Approved approved = approvals.bootstrap(summary(plan), plan, plan.officers(), () -> {
                secrets.spend(secret);
                identityKey.keep();
                dataKey.keep();
                return store(plan, officers);
            });
            if (plan.csca() == null) {
                approved.commit(approved::ceremony);
            } else {
                keyCeremony.execute(plan.csca(), approved);
            }
        }
    }

    /** Opens each vault that opens by itself, and holds them all against the policy. */
    public synchronized List<Vaults.Registered> tryVaults(SetupRequest request) {
        Policy policy = request.toPolicy();
        List<Vaults.Registered> tried = request.vaults().stream()
                .distinct()
                .map(name -> vaults.tryOut(name, "vaults"))
                .toList();
        tried.forEach(vault -> policy.admit(vault.name(), vault.kind(), "vaults"));
        if (vaults.needsPerson(tried.getFirst())) {
            throw Problem.invalid("vaults", "the first holds the installation's own keys, so it must open by itself");
        }
        return tried;
    }

    /** What a set-up would do, in the words of its ceremony, and the vaults of its CSCA key. */
    public record Preview(String summary, List<Vaults.Registered> vaults) {}

    public synchronized Preview preview(SetupRequest request) {
        Plan plan = plan(request);
        return new Preview(summary(plan), plan.csca() == null ? List.of() : keyCeremony.vaults(plan.csca()));
    }

    private Plan plan(SetupRequest request) {
        Installation installation = request.toInstallation(clock.instant());
        auditProtection.requireFor(installation.purpose());
        request.checkOfficers();
        Policy policy = request.toPolicy();
        List<Vaults.Registered> tried = tryVaults(request);
        List<String> officers = request.officers().stream().map(Enrolment::name).toList();
        KeyRequest csca = request.csca();
        return new Plan(
                installation,
                policy,
                tried,
                officers,
                csca == null ? null : Problem.within("csca", () -> keyPlans.settle(csca, installation, policy, tried)));
    }

    private String summary(Plan plan) {
        Installation installation = plan.installation();
        String summary = "Set up a %s installation for %s (%s), with the officers %s. By its policy, %s."
                .formatted(
                        installation.purpose(),
                        installation.organization(),
                        installation.state(),
                        String.join(", ", plan.officers()),
                        plan.policy().describe());
        return plan.csca() == null ? summary : summary + "\n" + keyCeremony.check(plan.csca());
    }

    private List<Person> store(Plan plan, List<FirstOfficer> officers) {
        installations.insert(plan.installation());
        policies.set(plan.policy());
        plan.vaults().forEach(vaults::register);
        return officers.stream()
                .map(officer -> people.create(
                        officer.id(), officer.name(), FIRST_OFFICERS_ROLES, officer.credential(), Actor.BOOTSTRAP))
                .toList();
    }
}
