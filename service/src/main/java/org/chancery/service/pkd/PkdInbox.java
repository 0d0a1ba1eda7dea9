package org.chancery.service.pkd;

import java.util.List;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.audit.Actor;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.OwnObjects;
import org.chancery.service.vault.KeyRegister;
import org.springframework.stereotype.Component;

/** The PKD's side of the exchange. */
@Component
final class PkdInbox implements Receiver.OfAnswers {
    private final OwnObjects own;
    private final ListSigners signers;
    private final KeyRegister register;

    PkdInbox(OwnObjects own, ListSigners signers, KeyRegister register) {
        this.own = own;
        this.signers = signers;
        this.register = register;
    }

    @Override
    public ServiceRole role() {
        return ServiceRole.PKD;
    }

    @Override
    public void receive(Message.FromCsca message) {
        switch (message) {
            case Message.CertificateIssued issued -> {
                Certificate certificate = Certificate.read(issued.certificate());
                own.add(issued.line(), List.of(certificate));
                signers.install(issued.line(), certificate);
            }
            case Message.KeyPublished key ->
                own.add(
                        key.line(),
                        Stream.concat(Stream.of(key.root()), Stream.ofNullable(key.link()))
                                .map(Certificate::read)
                                .toList());
            case Message.CrlPublished crl -> own.add(crl.line(), Crl.read(crl.crl()));
            case Message.CertificateRevoked revoked -> withdraw(revoked);
        }
    }

    private void withdraw(Message.CertificateRevoked revoked) {
        own.revoke(revoked.serial());
        signers.live().stream()
                .filter(signer -> signer.line() == revoked.line()
                        && signer.certificate() != null
                        && signer.certificate().serial().toString(16).equals(revoked.serial()))
                .forEach(signer -> register.retire(signer.key(), "revoked", Actor.SYSTEM));
    }
}
