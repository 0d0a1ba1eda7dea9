package org.chancery.service.signer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Component;

/** The signer's side of the exchange, and of a CA that has no exchange. */
@Component
public final class SignerInbox implements Receiver.OfAnswers {
    private final Anchors anchors;
    private final DocumentSigners signers;
    private final Transactions transactions;
    private final Audit audit;

    SignerInbox(Anchors anchors, DocumentSigners signers, Transactions transactions, Audit audit) {
        this.anchors = anchors;
        this.signers = signers;
        this.transactions = transactions;
        this.audit = audit;
    }

    @Override
    public ServiceRole role() {
        return ServiceRole.SIGNER;
    }

    @Override
    public void receive(Message.FromCsca message) {
        switch (message) {
            case Message.CertificateIssued issued -> install(Certificate.read(issued.certificate()));
            case Message.CertificateRevoked revoked -> halt(revoked.line(), List.of(revoked.serial()));
            case Message.KeyPublished key -> anchors.add(new Anchors.Anchor(key.line(), Certificate.read(key.root())));
            case Message.CrlPublished published -> take(published.line(), Crl.read(published.crl()));
        }
    }

    /** Another CA's CRL. One officer may bring it, since it counts only under an anchor that a ceremony accepted. */
    public void importCrl(byte[] file, Actor actor) {
        Crl crl = Problem.inField("crl", () -> Crl.read(file));
        Anchors.Anchor issuer = anchors.thatSigned(crl::verify)
                .orElseThrow(() -> Problem.invalid("crl", "no CSCA that this signer works under has signed it"));
        transactions.run(() -> {
            if (!take(issuer.line(), crl)) {
                throw Problem.conflict("The signer has this CRL already, or a newer one.");
            }
            audit.record(
                    actor,
                    "crl.imported",
                    issuer.line(),
                    Map.of("issuer", crl.issuer(), "thisUpdate", crl.thisUpdate()));
        });
    }

    private boolean take(Line line, Crl crl) {
        halt(
                line,
                crl.entries().stream().map(entry -> entry.serial().toString(16)).toList());
        return anchors.keepIfNewer(line, crl);
    }

    private void halt(Line line, List<String> serials) {
        signers.markRevoked(line, serials)
                .forEach(id -> audit.record(Actor.SYSTEM, "document-signer.revoked", id, Map.of()));
    }

    /** Most certificates are for other holders. */
    private void install(Certificate certificate) {
        Optional<Ds> signer = signers.withKey(certificate.publicKey())
                .filter(_ -> certificate.kind() == CertificateKind.DOCUMENT_SIGNER);
        if (signer.isEmpty()) {
            return;
        }
        Anchors.Anchor issuer = anchors.thatSigned(certificate::verify)
                .orElseThrow(() -> Problem.conflict("The certificate of "
                        + signer.get().describe() + " is not signed by a CSCA key that the signer knows."));
        if (signers.install(
                signer.get().id(),
                issuer,
                certificate,
                certificate.keyUsagePeriod().orElse(certificate.validity()))) {
            audit.record(
                    Actor.SYSTEM,
                    "document-signer.certified",
                    signer.get().id(),
                    Map.of("fingerprint", certificate.fingerprint()));
        }
    }
}
