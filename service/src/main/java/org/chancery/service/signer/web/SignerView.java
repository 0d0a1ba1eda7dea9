package org.chancery.service.signer.web;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Standing;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.Ds;
import org.jspecify.annotations.Nullable;

record SignerView(
        UUID id,
        String facility,
        Line line,
        String algorithm,
        Standing standing,
        String vault,
        @Nullable String classicalVault,
        UUID key,
        Ds.State state,
        List<String> documentTypes,
        long limit,
        long used,
        @Nullable UUID rotation,
        @Nullable Instant signsFrom,
        @Nullable Instant signsUntil,
        byte @Nullable [] csr,
        byte @Nullable [] certificate,
        @Nullable String fingerprint) {

    static SignerView of(Ds ds, Instant now) {
        Optional<Certificate> certificate = Optional.ofNullable(ds.certificate());
        Optional<Interval> usage = Optional.ofNullable(ds.usage());
        return new SignerView(
                ds.id(),
                ds.facility().name(),
                ds.line(),
                ds.key().algorithmName(),
                ds.key().algorithm().standing(),
                ds.key().vault().name(),
                ds.key().classicalVault(),
                ds.key().id(),
                ds.state(now),
                certificate.map(Certificate::documentTypes).orElse(List.of()),
                ds.limit(),
                ds.reserved(),
                ds.rotation(),
                usage.map(Interval::notBefore).orElse(null),
                usage.map(Interval::notAfter).orElse(null),
                ds.csr(),
                certificate.map(Certificate::encoded).orElse(null),
                certificate.map(Certificate::fingerprint).orElse(null));
    }
}
