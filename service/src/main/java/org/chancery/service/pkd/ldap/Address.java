package org.chancery.service.pkd.ldap;

import com.unboundid.ldap.sdk.DN;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Where a directory is, and as whom the PKD writes to it.
 *
 * @param base the entry, which must exist, under which {@code dc=data} is kept
 * @param trust the certificate that the server's must chain to; without it, the Java runtime's are trusted
 */
record Address(String url, String bindDn, String base, byte @Nullable [] trust) {
    private static final Pattern URL_FORM =
            Pattern.compile("(ldaps?)://([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:]+])(?::([1-9][0-9]{0,4}))?/?");
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.[0-9]{1,3}){3}|::1");
    private static final int LDAP_PORT = 389;
    private static final int LDAPS_PORT = 636;
    private static final int LAST_PORT = 65_535;

    /** Throws a {@link Problem} that names the field at fault. */
    void check() {
        if (port() > LAST_PORT) {
            throw Problem.invalid("url", "has a port above " + LAST_PORT);
        }
        requireName("bindDn", bindDn);
        requireName("base", base);
        anchor();
    }

    String host() {
        return parts().group(2).replaceAll("[\\[\\]]", "");
    }

    int port() {
        String port = parts().group(3);
        if (port != null) {
            return Integer.parseInt(port);
        }
        return tlsFromTheStart() ? LDAPS_PORT : LDAP_PORT;
    }

    boolean tlsFromTheStart() {
        return parts().group(1).equals("ldaps");
    }

    /** The password leaves this machine under TLS or not at all. */
    boolean needsStartTls() {
        return !tlsFromTheStart() && (trust != null || !LOOPBACK.matcher(host()).matches());
    }

    Optional<X509Certificate> anchor() {
        if (trust == null) {
            return Optional.empty();
        }
        try {
            return Optional.of((X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(trust)));
        } catch (CertificateException e) {
            throw Problem.invalid("trust", "must be a certificate in DER or PEM");
        }
    }

    private Matcher parts() {
        Matcher parts = URL_FORM.matcher(url);
        if (!parts.matches()) {
            throw Problem.invalid("url", "must be ldap://HOST[:PORT] or ldaps://HOST[:PORT], and nothing more");
        }
        return parts;
    }

    private static void requireName(String field, String name) {
        if (name.isBlank() || !DN.isValidDN(name)) {
            throw Problem.invalid(field, "must be a distinguished name, such as " + PkdLayout.DOWNLOAD);
        }
    }
}
