package org.chancery.service.exchange;

import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.signing.Statement;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Problem;
import org.chancery.service.vault.Identity;

/**
 * What is signed in an exchange file.
 *
 * @param to the recipient's fingerprint
 * @param follows the last file that the sender knows of: after a restore, the numbers leap
 */
record Envelope(String to, int number, int follows, Instant madeAt, List<Message> messages) {
    private static final Pattern SERIAL = Pattern.compile("-?[0-9a-f]{1,2048}");

    /** Throws a {@link Problem} unless every message can be read, so that no receiver meets one that cannot. */
    static Envelope in(Statement statement) {
        Envelope envelope = Identity.content(statement, Envelope.class, "file");
        for (int index = 0; index < envelope.messages.size(); index++) {
            try {
                read(envelope.messages.get(index));
            } catch (MalformedException e) {
                throw Problem.invalid("file", "message " + (index + 1) + ": " + e.getMessage());
            }
        }
        return envelope;
    }

    private static void read(Message message) {
        switch (message) {
            case Message.CertificateWanted wanted -> CertificateRequest.read(wanted.csr());
            case Message.CertificateIssued issued -> Certificate.read(issued.certificate());
            case Message.KeyPublished key ->
                Stream.concat(Stream.of(key.root()), Stream.ofNullable(key.link()))
                        .forEach(Certificate::read);
            case Message.CrlPublished published -> Crl.read(published.crl());
            case Message.CertificateRevoked revoked -> {
                if (!SERIAL.matcher(revoked.serial()).matches()) {
                    throw new MalformedException("the serial number is not in lower-case hex");
                }
            }
        }
    }
}
