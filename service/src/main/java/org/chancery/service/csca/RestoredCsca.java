package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Clock;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.approval.Approved;
import org.chancery.service.database.Ids;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.springframework.stereotype.Component;

/** Brings a restored CSCA up to what it has told the world. Each call joins the ceremony's transaction. */
@Component
public final class RestoredCsca {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final StoredCrls stored;
    private final Rollovers rollovers;
    private final StandingApprovals standing;
    private final Requests requests;
    private final Exchange exchange;
    private final Clock clock;

    RestoredCsca(
            CscaKeys cscaKeys,
            Certificates certificates,
            StoredCrls stored,
            Rollovers rollovers,
            StandingApprovals standing,
            Requests requests,
            Exchange exchange,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.stored = stored;
        this.rollovers = rollovers;
        this.standing = standing;
        this.requests = requests;
        this.exchange = exchange;
        this.clock = clock;
    }

    /** Nobody knows how much of each was used. */
    public void withdrawStandingApprovals(Approved approved) {
        cscaKeys.lock();
        standing.all().stream()
                .filter(approval -> approval.inForce(clock.instant()))
                .forEach(approval -> standing.withdraw(approval.id(), approved.actor()));
    }

    /** A request bears the id of the signer that made it. */
    public void declineRequestsOf(Collection<UUID> signers, Approved approved) {
        requests.open().stream()
                .filter(request -> signers.contains(request.id()))
                .forEach(request -> requests.decline(request.id(), approved.actor()));
    }

    /** Whether or not the register has the certificates. */
    public void revoke(Line line, List<Crl.Entry> entries, Approved approved) {
        var known = new HashSet<BigInteger>();
        stored.revoked(line).forEach(entry -> known.add(entry.serial()));
        for (Crl.Entry entry : entries) {
            if (known.add(entry.serial())) {
                String serial = entry.serial().toString(16);
                stored.revoke(line, entry, approved.ceremony());
                exchange.send(new Message.CertificateRevoked(line, serial));
                approved.record(
                        "certificate.revoked", serial, "Revoked again: serial " + serial + " of the " + line + " line");
            }
        }
    }

    /** Makes it the line's last CRL, if it is later and its key is known. */
    public void take(Line line, Crl crl, Approved approved) {
        signerOf(crl::verify).ifPresent(issuer -> {
            activate(line, issuer.generation(), approved);
            IssuedCrl taken = IssuedCrl.of(Ids.next(), line, issuer.id(), crl);
            if (stored.latest(line)
                    .filter(last -> last.number() >= taken.number())
                    .isEmpty()) {
                stored.publish(taken);
                approved.record("crl.adopted", taken.id(), taken.describe());
            }
        });
    }

    /** No CRL of the line will bear this number or a lower one. */
    public void passNumber(Line line, long number) {
        stored.passNumber(line, number);
    }

    /** Ends the rollover that the database has only begun, if this is its generation. */
    public void activate(Line line, long generation, Approved approved) {
        cscaKeys.staged(line)
                .filter(key -> key.generation() == generation)
                .ifPresent(key -> rollovers.activate(key, approved));
    }

    /** Puts a signer's certificate back into the register, so that it can be revoked. */
    public void register(Certificate certificate, Approved approved) {
        Profile profile = switch (certificate.kind()) {
            case DOCUMENT_SIGNER -> Profile.DOCUMENT_SIGNER;
            case MASTER_LIST_SIGNER -> Profile.MASTER_LIST_SIGNER;
            case DEVIATION_LIST_SIGNER -> Profile.DEVIATION_LIST_SIGNER;
            default -> null;
        };
        if (profile == null || certificates.find(certificate).isPresent()) {
            return;
        }
        signerOf(certificate::verify).ifPresent(issuer -> {
            UUID id = certificates.adopt(certificate, profile, issuer.id(), approved.ceremony());
            exchange.send(new Message.CertificateIssued(issuer.line(), certificate.encoded()));
            approved.record("certificate.restored", id, IssuedCertificate.describe(profile, certificate));
        });
    }

    private Optional<CscaKey> signerOf(Function<VerifyingKey, Verdict> signature) {
        return cscaKeys.all().stream()
                .filter(key -> signature.apply(key.certificate().key()).isValid())
                .findFirst();
    }
}
