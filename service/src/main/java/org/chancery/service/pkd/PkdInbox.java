package org.chancery.service.pkd;

import java.util.List;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.audit.Actor;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.KeyRegister;
import org.springframework.stereotype.Component;

/** The PKD's side of the exchange. */
@Component
final class PkdInbox implements Receiver.OfAnswers {
    private final Directory directory;
    private final ListSigners signers;
    private final KeyRegister register;

    PkdInbox(Directory directory, ListSigners signers, KeyRegister register) {
        this.directory = directory;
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
            case Message.CertificateIssued issued ->
                signers.install(issued.line(), Certificate.read(issued.certificate()));
            case Message.KeyPublished key -> {
                directory.add(key.line(), Certificate.read(key.root()));
                if (key.link() != null) {
                    directory.add(key.line(), Certificate.read(key.link()));
                }
            }
            case Message.CrlPublished crl -> {
                directory.add(crl);
                // An adopted CRL's revocations come in no other way.
                directory.withdraw(Crl.read(crl.crl()).entries().stream()
                        .map(entry -> entry.serial().toString(16))
                        .toList());
            }
            case Message.CertificateRevoked revoked -> withdraw(revoked);
        }
    }

    private void withdraw(Message.CertificateRevoked revoked) {
        directory.withdraw(List.of(revoked.serial()));
        signers.live().stream()
                .filter(signer -> signer.line() == revoked.line()
                        && signer.certificate() != null
                        && signer.certificate().serial().toString(16).equals(revoked.serial()))
                .forEach(signer -> register.retire(signer.key(), "revoked", Actor.SYSTEM));
    }
}
