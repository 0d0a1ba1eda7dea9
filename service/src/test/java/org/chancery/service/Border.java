package org.chancery.service;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** An inspection system: it knows only what a CSCA has published. */
record Border(List<Certificate> certificates, List<Crl> crls) {

    /** A signed document, with the hashes that its chip would give. */
    record Passport(Documents.Signed signed, Map<Integer, byte[]> hashes) {}

    static Border of(ChanceryClient officer) {
        List<Certificate> certificates = officer.csca().keys().stream()
                .filter(key -> key.activatedAt() != null)
                .flatMap(key -> Stream.of(key.root(), key.link()))
                .filter(Objects::nonNull)
                .map(certificate -> Certificate.read(certificate.encoded()))
                .toList();
        return new Border(
                certificates,
                officer.signer().trust().crls().stream().map(Crl::read).toList());
    }

    Authentication check(Passport passport, Instant time) {
        return check(passport, time, Policy.ANY_ALGORITHM);
    }

    Authentication check(Passport passport, Instant time, Policy policy) {
        return new PassiveAuthentication(Anchors.of(certificates), crls)
                .check(DocumentFiles.named(passport.signed().securityObjects()), passport.hashes(), time, policy);
    }
}
