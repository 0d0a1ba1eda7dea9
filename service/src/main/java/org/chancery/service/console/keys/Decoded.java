package org.chancery.service.console.keys;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.inspect.SignatureAlgorithm;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.console.Download;

/** A certificate, with what lint finds in it. */
public record Decoded(Certificate certificate, List<Finding> findings) {
    public static Decoded of(Certificate certificate) {
        return new Decoded(certificate, FileLint.of(certificate.encoded()).findings());
    }

    public SignatureAlgorithm signature() {
        return SignatureAlgorithm.of(certificate.signatureAlgorithm());
    }

    /** In PEM, or else as it is. */
    public static Download download(Certificate certificate, boolean pem) {
        String name = Labels.name(certificate) + "-" + certificate.fingerprint().substring(0, 8);
        if (pem) {
            byte[] text = Pem.encode("CERTIFICATE", certificate.encoded()).getBytes(StandardCharsets.US_ASCII);
            return Download.of(name + ".pem", "application/x-pem-file", text);
        }
        return Download.of(name + ".cer", "application/pkix-cert", certificate.encoded());
    }
}
