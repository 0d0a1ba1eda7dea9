package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.chancery.service.highwater.HighWater;
import org.chancery.testkit.Command;
import org.chancery.testkit.OpenSsl;

/** What the tests of restored databases share. */
final class Restores {
    private Restores() {}

    static int crlStatus(Office office) {
        return office.http(null).get("/published/crls/classical.crl").status();
    }

    static void putBack(DatabaseCopy copy, Office office) {
        copy.putBack();
        eventually(() -> office.service.part(HighWater.class).state() == HighWater.State.RESTORED);
        office.signIn();
    }

    /** OpenSSL's reading of a CRL, which it has verified under the CSCA's latest root. */
    static String judged(Office office, byte[] crl) throws IOException {
        byte[] root = office.requester.csca().certificates().stream()
                .filter(certificate -> certificate.profile().equals("root"))
                .toList()
                .getLast()
                .encoded();
        String pem = OpenSsl.run("x509", "-in", Desk.file("root.cer", root)).succeeded();
        Path anchor = Files.writeString(Office.scratch("root").resolve("root.pem"), pem);
        Command.Result judged =
                OpenSsl.run("crl", "-in", Desk.file("next.crl", crl), "-CAfile", anchor, "-noout", "-text");
        assertThat(judged.err()).contains("verify OK");
        return judged.succeeded();
    }
}
