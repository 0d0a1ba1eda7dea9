package org.chancery.service.pkd;

import org.chancery.icao.x509.Certificate;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Component;

/** The PKD's side of the exchange. */
@Component
final class PkdInbox implements Receiver {
    private final Directory directory;
    private final ListSigners signers;

    PkdInbox(Directory directory, ListSigners signers) {
        this.directory = directory;
        this.signers = signers;
    }

    @Override
    public ServiceRole role() {
        return ServiceRole.PKD;
    }

    @Override
    public void receive(Message message) {
        switch (message) {
            case Message.CertificateIssued issued ->
                signers.install(issued.line(), Certificate.read(issued.certificate()));
            case Message.KeyPublished key -> {
                directory.add(key.line(), Certificate.read(key.root()));
                if (key.link() != null) {
                    directory.add(key.line(), Certificate.read(key.link()));
                }
            }
            case Message.CrlPublished crl -> directory.add(crl);
            case Message.CertificateWanted _ -> throw new IllegalArgumentException("The PKD issues no certificates");
        }
    }
}
