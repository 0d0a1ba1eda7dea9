package org.example.passports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Crl;

/** Passive authentication of a document folder, against the CSCAs of a master list. */
public final class VerifyDocument {
    private VerifyDocument() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2) {
            System.err.println("Usage: VerifyDocument DOCUMENT-FOLDER MASTER-LIST [CRL...]");
            System.exit(2);
        }
        // Reading is not trusting: this program takes the list's CSCAs on the word of whoever names the file.
        MasterList list = MasterList.read(Files.readAllBytes(Path.of(arguments[1])));
        var crls = new ArrayList<Crl>();
        for (String file : Arrays.copyOfRange(arguments, 2, arguments.length)) {
            crls.add(Crl.read(Files.readAllBytes(Path.of(file))));
        }

        Authentication answer = new PassiveAuthentication(Anchors.of(list.certificates()), crls)
                .check(DocumentFolder.read(Path.of(arguments[0])), Instant.now(), Policy.ANY_ALGORITHM);

        System.out.println(answer.valid() ? "VALID" : "NOT VALID");
        answer.reasons().forEach(System.out::println);
        answer.warnings().forEach(System.out::println);
        System.exit(answer.valid() ? 0 : 1);
    }
}
