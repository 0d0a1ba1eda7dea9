package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.csca.AdoptionPlans.Plan;
import org.chancery.service.database.Ids;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Takes over another system's CSCA as one line. Its key stays in its token, and its CRL numbers go on. */
@Component
public final class AdoptionCeremony implements CeremonyKind<Plan> {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final StoredCrls crls;
    private final KeyRegister register;
    private final RestoredKeys restored;
    private final Installations installations;
    private final Exchange exchange;
    private final Clock clock;

    AdoptionCeremony(
            CscaKeys cscaKeys,
            Certificates certificates,
            StoredCrls crls,
            KeyRegister register,
            RestoredKeys restored,
            Installations installations,
            Exchange exchange,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.crls = crls;
        this.register = register;
        this.restored = restored;
        this.installations = installations;
        this.exchange = exchange;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "csca-adoption";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return List.of(plan.key().vault());
    }

    @Override
    public String check(Plan plan) {
        requireNoKeys(plan.line());
        Estate estate = plan.estate();
        var steps = new ArrayList<String>();
        steps.add("Adopt %s, SHA-256 %s, as the %s line, with %s."
                .formatted(
                        estate.current().subject(),
                        estate.current().fingerprint(),
                        plan.line(),
                        plan.key().describe()));
        steps.add(
                "With it come %d earlier generations, %d other certificates, and CRL %s of %s with %d entries. The other system must issue nothing more."
                        .formatted(
                                estate.roots().size() - 1,
                                estate.others().size(),
                                estate.crl().number().orElse(BigInteger.ZERO),
                                estate.crl().thisUpdate(),
                                estate.crl().entries().size()));
        if (!plan.waivers().isEmpty()) {
            steps.add("What this key signs may break these lint rules: " + String.join(", ", plan.waivers()) + ".");
        }
        List<String> ours = installations.current().crlUrls().of(plan.line());
        estate.crlUrls().stream()
                .filter(url -> !ours.contains(url))
                .forEach(url -> steps.add("Its certificates name " + url + ", where the CRL must stay published."));
        return String.join("\n", steps);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        Estate estate = plan.estate();
        restored.confirm(plan.key(), estate.current().publicKey());
        approved.commit(() -> {
            cscaKeys.lock();
            requireNoKeys(plan.line());
            List<UUID> generations =
                    estate.roots().stream().map(_ -> Ids.next()).toList();
            storeGenerations(plan, estate, generations, approved);
            storeCrl(plan.line(), estate, generations, approved);
            plan.waivers()
                    .forEach(rule ->
                            approved.record("lint.waived", generations.getLast(), "A waiver of the lint rule " + rule));
            return generations.getLast();
        });
    }

    private void storeGenerations(Plan plan, Estate estate, List<UUID> generations, Approved approved) {
        var others = new HashMap<Estate.Signed, UUID>();
        estate.others()
                .forEach(signed -> others.put(
                        signed,
                        certificates.adopt(
                                signed.certificate(),
                                signed.profile(),
                                generations.get(signed.issuer()),
                                approved.ceremony())));
        for (int index = 0; index < generations.size(); index++) {
            UUID id = generations.get(index);
            Certificate root = estate.roots().get(index);
            UUID key = root.equals(estate.current())
                    ? register.adopt(plan.key(), KeyPurpose.CSCA, root.publicKey())
                    : null;
            UUID rootId = certificates.adopt(root, Profile.ROOT, id, approved.ceremony());
            UUID linkId = estate.linkTo(root).map(others::get).orElse(null);
            cscaKeys.insert(new CscaKeys.Generation(
                    id, plan.line(), index + 1, key, rootId, linkId, key == null ? List.of() : plan.waivers()));
            cscaKeys.reach(id, CscaKey.State.ACTIVE, clock.instant());
            approved.record("csca-key.adopted", id, IssuedCertificate.describe(Profile.ROOT, root));
        }
        generations.forEach(id -> exchange.send(cscaKeys.get(id).announcement()));
    }

    private void storeCrl(Line line, Estate estate, List<UUID> generations, Approved approved) {
        estate.crl().entries().forEach(entry -> crls.revoke(line, entry, approved.ceremony()));
        IssuedCrl crl = IssuedCrl.of(Ids.next(), line, generations.get(estate.crlIssuer()), estate.crl());
        crls.publish(crl);
        approved.record("crl.adopted", crl.id(), crl.describe());
    }

    private void requireNoKeys(Line line) {
        if (!cscaKeys.generations(line).isEmpty()) {
            throw Problem.conflict("The " + line + " line has keys already, so it cannot adopt another CSCA.");
        }
    }
}
