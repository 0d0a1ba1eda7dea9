package org.chancery.service.store;

import java.util.List;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/**
 * A certificate in the store.
 *
 * @param country its subject's, in upper case; empty if it has none
 * @param trusted whether it is a trusted key's, or a trusted key of its country signed it, and it is not revoked
 * @param own the line, if the installation's own CSCA issued it
 * @param findings the names of the lint rules that it breaks
 */
public record HeldCertificate(
        Certificate certificate,
        CertificateKind kind,
        String country,
        boolean trusted,
        boolean revoked,
        @Nullable Line own,
        List<String> findings) {}
