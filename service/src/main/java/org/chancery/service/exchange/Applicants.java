package org.chancery.service.exchange;

import java.util.UUID;
import java.util.function.BiConsumer;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.NewKey;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.Placements;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Makes a key that is to be certified, and asks the CSCA for its certificate. */
@Component
public final class Applicants {
    private final Installations installations;
    private final Placements placements;
    private final Keys keys;
    private final Exchange exchange;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;

    Applicants(
            Installations installations,
            Placements placements,
            Keys keys,
            Exchange exchange,
            Transactions transactions,
            ApplicationEventPublisher events) {
        this.installations = installations;
        this.placements = placements;
        this.keys = keys;
        this.exchange = exchange;
        this.transactions = transactions;
        this.events = events;
    }

    /** The key to make. The unit, if any, is its facility. */
    public record Application(
            UUID id,
            Algorithm algorithm,
            String vault,
            @Nullable String classicalVault,
            @Nullable String unit,
            Wishes wishes) {}

    /** Runs {@code store} in the transaction that keeps the key and sends its request. */
    public void apply(Application application, Actor actor, BiConsumer<UUID, CertificateRequest> store) {
        boolean forDocuments = application.wishes().profile() == Profile.DOCUMENT_SIGNER;
        KeyPurpose purpose = forDocuments ? KeyPurpose.DOCUMENT_SIGNER : KeyPurpose.LIST_SIGNER;
        Installation installation = installations.current();
        Algorithm algorithm = application.algorithm();
        Placement placement = placements.choose(application.vault(), application.classicalVault(), purpose, algorithm);
        String title = installation.marked(
                switch (application.wishes().profile()) {
                    case DOCUMENT_SIGNER -> "Document Signer";
                    case MASTER_LIST_SIGNER -> "Master List Signer";
                    case DEVIATION_LIST_SIGNER -> "Deviation List Signer";
                    case ROOT, LINK -> throw new IllegalArgumentException("A CSCA key is made by a ceremony");
                });
        // The id's random end tells one signer's name from the next.
        String id = application.id().toString();
        String serial = id.substring(id.lastIndexOf('-') + 1);
        Name name = new NameParts(
                        installation.country(), installation.organization(), application.unit(), title, serial)
                .toName();

        try (NewKey<SigningKey> key =
                keys.generate(new Keys.Order(placement, purpose, algorithm, title + " " + serial, false), actor)) {
            var subject = new Subject(
                    name,
                    new Contact(installation.contact(), installation.state()),
                    key.key().publicKey());
            CertificateRequest csr =
                    subject.request(algorithm).check().sign(key.key()).value();
            transactions.run(() -> {
                key.keep();
                store.accept(key.id(), csr);
                exchange.send(new Message.CertificateWanted(application.id(), csr.encoded(), application.wishes()));
            });
        }
        events.publishEvent(new RequestsArrived());
    }
}
