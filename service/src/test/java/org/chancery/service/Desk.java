package org.chancery.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.chancery.client.Access;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.testkit.Tokens;

/** An installation that plays only the PKD, and what its desk does all day. */
final class Desk {
    private static Desk shared;

    final Office office = Office.blank(Tokens.folder());

    Desk() {
        office.initialize(Office.setup(List.of("pkd"), List.of(Office.CLASSICAL), null, 2));
    }

    /** Tests that share it work with countries of their own. */
    static synchronized Desk shared() {
        if (shared == null) {
            shared = new Desk();
        }
        return shared;
    }

    Store store() {
        return office.requester.store();
    }

    Trust trust() {
        return office.requester.trust();
    }

    static Path file(String name, byte[] content) {
        try {
            return Files.write(Office.scratch("import").resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Store.Import take(String name, byte[] content) {
        return store().importFile(file(name, content));
    }

    Store.Import take(Certificate certificate) {
        return take("one.cer", certificate.encoded());
    }

    Store.Import take(Crl crl) {
        return take("one.crl", crl.encoded());
    }

    /** Imports its root, and has two officers confirm it. */
    Abroad trusting(Abroad csca) {
        take(csca.certificate());
        office.approve(trust().requestTrust(List.of(csca.fingerprint())));
        return csca;
    }

    Trust.Anchor anchor(Abroad csca) {
        return trust().anchor(csca.fingerprint());
    }

    Trust.Verification verify(DocumentFiles files) {
        return verify(files, null);
    }

    Trust.Verification verify(DocumentFiles files, Instant at) {
        return trust().verify(new Trust.Presented(
                files.get(ElementaryFile.SOD), null, files.dataGroups(), Map.of(), null, at, false));
    }

    ChanceryClient administrator() {
        Access.CreatedPerson created =
                office.requester.access().createPerson(Office.unique("admin"), List.of("administrator"));
        return office.anonymous.as(office.anonymous
                .access()
                .signIn(created.person().name(), created.password())
                .token());
    }
}
