package org.chancery.service.csca;

import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.NewKey;
import org.springframework.stereotype.Component;

/** Makes a line's first key, its self-signed certificate, and the link to it. */
@Component
public final class KeyCeremony implements CeremonyKind<KeyPlan> {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final Keys keys;
    private final Exchange exchange;
    private final Clock clock;

    KeyCeremony(CscaKeys cscaKeys, Certificates certificates, Keys keys, Exchange exchange, Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.keys = keys;
        this.exchange = exchange;
        this.clock = clock;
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
    public String check(KeyPlan plan) {
        if (cscaKeys.newest(plan.line()).isPresent()) {
            throw Problem.conflict("The " + plan.line() + " line has a key already.");
        }
        if (plan.link() == null && cscaKeys.newest(Line.CLASSICAL).isPresent()) {
            throw Problem.conflict(
                    "The CSCA got a classical key meanwhile, which must link this one. Request it anew.");
        }
        Algorithm algorithm = Algorithms.named(plan.algorithm());
        String summary = "Make the %s line's %s key (standing: %s) in the %s vault '%s', and certify it as %s. %s"
                .formatted(
                        plan.line(),
                        algorithm,
                        algorithm.standing(),
                        plan.vault().kind(),
                        plan.vault().name(),
                        plan.name(),
                        plan.periods().describe());
        return plan.link() == null
                ? summary
                : summary + " A link to it is signed by " + issuer(plan.link()).describe() + ".";
    }

    @Override
    public void execute(KeyPlan plan, Approved approved) {
        Algorithm algorithm = Algorithms.named(plan.algorithm());
        try (NewKey<SigningKey> key =
                keys.generate(plan.vault(), KeyPurpose.CSCA, algorithm, plan.commonName(), approved.actor())) {
            Subject subject = plan.subject(key.key());
            Verified<Certificate> root = Csca.root(
                            subject, algorithm, plan.periods().terms(plan.crlUrls()))
                    .check()
                    .sign(key.key());
            Optional<SignedLink> link =
                    Optional.ofNullable(plan.link()).map(wanted -> link(wanted, subject, plan.periods()));
            approved.commit(() -> {
                key.keep();
                return store(plan.line(), key.id(), root, link, approved);
            });
        }
    }

    private SignedLink link(KeyPlan.Link link, Subject subject, Periods periods) {
        CscaKey issuer = issuer(link);
        Terms terms = periods.endingBy(issuer.validity().notAfter()).terms(link.crlUrls());
        Checked<Certificate> checked = issuer.drafts().link(subject, terms).check();
        return new SignedLink(issuer.id(), checked.sign(keys.signingKey(issuer.key(), KeyPurpose.CSCA)));
    }

    private CscaKey issuer(KeyPlan.Link link) {
        CscaKey issuer = cscaKeys.signing(link.line(), link.issuer());
        issuer.requireInUse(clock.instant());
        return issuer;
    }

    private UUID store(Line line, KeyId key, Verified<Certificate> root, Optional<SignedLink> link, Approved approved) {
        UUID id = Ids.next();
        UUID rootId = certificates.insert(root, Profile.ROOT, id, approved);
        UUID linkId = link.map(
                        signed -> certificates.insert(signed.certificate(), Profile.LINK, signed.issuer(), approved))
                .orElse(null);
        cscaKeys.insert(id, line, 1, key, rootId, linkId);
        byte[] linkBytes =
                link.map(signed -> signed.certificate().value().encoded()).orElse(null);
        exchange.send(
                ServiceRole.CSCA,
                new Message.KeyPublished(line, root.value().encoded(), linkBytes),
                ServiceRole.SIGNER,
                ServiceRole.PKD);
        return id;
    }
}
