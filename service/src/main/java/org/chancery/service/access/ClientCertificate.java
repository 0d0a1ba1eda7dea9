package org.chancery.service.access;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.tls.Identity;

/** A machine's TLS certificate. It counts because this very certificate is registered, whoever issued it. */
record ClientCertificate(X509Certificate x509) {
    static final int MOST_BYTES = 8192;

    private static final String FIELD = "certificate";
    private static final String FROM_HANDSHAKE = "jakarta.servlet.request.X509Certificate";

    /** The one whose key the client proved to hold, on this connection. No header has a say in it. */
    static Optional<ClientCertificate> presented(HttpServletRequest request) {
        return request.getAttribute(FROM_HANDSHAKE) instanceof X509Certificate[] chain && chain.length > 0
                ? Optional.of(new ClientCertificate(chain[0]))
                : Optional.empty();
    }

    /** In DER or PEM. Of a chain, the first. */
    static ClientCertificate toRegister(byte[] encoded, Instant now) {
        if (new String(encoded, StandardCharsets.ISO_8859_1).contains("PRIVATE KEY-----")) {
            throw Problem.invalid(
                    FIELD, "holds a private key, which must never leave its machine. Send the certificate alone");
        }
        var certificate = new ClientCertificate(parse(encoded));
        if (!Identity.isUsable(certificate.x509)) {
            throw Problem.invalid(FIELD, "needs a key of another kind: " + Identity.KINDS_OF_KEY);
        }
        if (!now.isBefore(certificate.notAfter())) {
            throw Problem.invalid(FIELD, "expired at " + certificate.notAfter());
        }
        return certificate;
    }

    byte[] hash() {
        try {
            return Digest.SHA_256.hash(x509.getEncoded());
        } catch (CertificateEncodingException e) {
            throw new IllegalStateException("A certificate that was read has an encoding", e);
        }
    }

    String fingerprint() {
        return HexFormat.of().formatHex(hash());
    }

    String subject() {
        return x509.getSubjectX500Principal().getName().replaceAll("\\p{Cc}", " ");
    }

    Instant notBefore() {
        return x509.getNotBefore().toInstant();
    }

    Instant notAfter() {
        return x509.getNotAfter().toInstant();
    }

    private static X509Certificate parse(byte[] encoded) {
        try {
            return (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
        } catch (CertificateException | RuntimeException e) {
            throw Problem.invalid(FIELD, "is no X.509 certificate in PEM or DER");
        }
    }
}
