package org.chancery.service.csca;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.LintFailure;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.exchange.Profile;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.NewKey;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Makes a line's next key, its self-signed certificate, and the link to it. */
@Component
public final class KeyCeremony implements CeremonyKind<KeyPlan> {
    private final CscaKeys cscaKeys;
    private final KeyPlans plans;
    private final Certificates certificates;
    private final Rollovers rollovers;
    private final Keys keys;

    KeyCeremony(CscaKeys cscaKeys, KeyPlans plans, Certificates certificates, Rollovers rollovers, Keys keys) {
        this.cscaKeys = cscaKeys;
        this.plans = plans;
        this.certificates = certificates;
        this.rollovers = rollovers;
        this.keys = keys;
    }

    private record SignedLink(UUID issuer, Verified<Certificate> certificate) {}

    @Override
    public String name() {
        return "csca-key";
    }

    @Override
    public Class<KeyPlan> contentType() {
        return KeyPlan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(KeyPlan plan) {
        Stream<Vaults.Registered> linking = issuer(plan).stream().flatMap(key -> key.privateKey().vaults().stream());
        return Stream.concat(plan.vaults().stream(), linking).toList();
    }

    @Override
    public String check(KeyPlan plan) {
        requireUnchanged(plan);
        issuer(plan).ifPresent(issuer -> rehearse(plan, issuer));
        Algorithm algorithm = Algorithms.named(plan.algorithm());
        String key = "Make generation %d of the %s line: an %s key (standing: %s)%s %s, certified as %s. %s"
                .formatted(
                        plan.generation(),
                        plan.line(),
                        algorithm,
                        algorithm.standing(),
                        plan.wrappable() ? ", wrappable for the vendor's backup," : "",
                        plan.placement().describe(),
                        plan.name(),
                        plan.periods().describe());
        String link = issuer(plan)
                .map(issuer -> "A link to it is signed by " + issuer.describe() + ".")
                .orElse("No link vouches for it, so other states must confirm it out of band.");
        return key + " " + link
                + (plan.activate() ? " It is active at once." : " It signs nothing else until it is activated.");
    }

    @Override
    public void execute(KeyPlan plan, Approved approved) {
        try (NewKey<SigningKey> key = keys.generate(plan.order(), approved.actor())) {
            SubjectPublicKeyInfo publicKey = key.key().publicKey();
            Verified<Certificate> root =
                    plan.root(publicKey, key.key().algorithm()).sign(key.key());
            Optional<SignedLink> link = issuer(plan)
                    .map(issuer -> new SignedLink(issuer.id(), issuer.sign(link(plan, issuer, publicKey), keys)));
            approved.commit(() -> {
                cscaKeys.lock();
                requireUnchanged(plan);
                key.keep();
                return store(plan, key.id(), root, link, approved);
            });
        }
    }

    private void requireUnchanged(KeyPlan plan) {
        if (cscaKeys.staged(plan.line()).isPresent()) {
            throw Problem.conflict(
                    "The " + plan.line() + " line has a new key already. Activate or abandon that one first.");
        }
        boolean linkHolds = plan.link() == null
                || plans.voucher(plan.line())
                        .map(CscaKey::id)
                        .equals(Optional.of(plan.link().issuer()));
        if (cscaKeys.generations(plan.line()).size() + 1 != plan.generation() || !linkHolds) {
            throw Problem.conflict("The CSCA's keys changed after this was requested. Request it anew.");
        }
    }

    /** Lints both certificates with a stand-in key. A new root gets no waiver: an inherited fault ends with its name. */
    private static void rehearse(KeyPlan plan, CscaKey issuer) {
        SigningKey standIn = ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256"));
        try {
            plan.root(standIn.publicKey(), standIn.algorithm());
        } catch (LintFailure e) {
            throw Problem.invalid("commonName", "the old name cannot be kept, so give a new one. " + e.getMessage());
        }
        link(plan, issuer, standIn.publicKey());
    }

    private static Checked<Certificate> link(KeyPlan plan, CscaKey issuer, SubjectPublicKeyInfo key) {
        Terms terms = plan.periods()
                .endingBy(issuer.validity().notAfter())
                .terms(Objects.requireNonNull(plan.link()).crlUrls());
        return issuer.prepare(csca -> csca.link(plan.subject(key), terms));
    }

    private Optional<CscaKey> issuer(KeyPlan plan) {
        return Optional.ofNullable(plan.link()).map(link -> cscaKeys.get(link.issuer()));
    }

    private UUID store(
            KeyPlan plan, UUID key, Verified<Certificate> root, Optional<SignedLink> link, Approved approved) {
        UUID id = Ids.next();
        UUID rootId = store(root, Profile.ROOT, id, approved);
        UUID linkId = link.map(signed -> store(signed.certificate(), Profile.LINK, signed.issuer(), approved))
                .orElse(null);
        cscaKeys.insert(new CscaKeys.Generation(id, plan.line(), plan.generation(), key, rootId, linkId, List.of()));
        if (plan.activate()) {
            rollovers.activate(cscaKeys.get(id), approved);
        }
        return id;
    }

    private UUID store(Verified<Certificate> certificate, Profile profile, UUID issuer, Approved approved) {
        UUID id = certificates.insert(certificate, profile, issuer, approved.ceremony());
        approved.record("certificate.issued", id, IssuedCertificate.describe(profile, certificate.value()));
        return id;
    }
}
