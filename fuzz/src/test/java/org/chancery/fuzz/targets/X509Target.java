package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.List;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Algorithms;

/** Certificates, CRLs and requests: read, linted, verified and trusted. */
public final class X509Target implements Target {
    private final Workshop workshop;
    private final Utopia utopia;
    private final Certificate root;
    private final DocumentFiles passport;

    public X509Target(Workshop workshop) throws IOException {
        this.workshop = workshop;
        utopia = new Utopia(workshop);
        root = Certificate.read(utopia.file("classical-root.cer"));
        passport = utopia.passport();
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return workshop.withPublic("**.{cer,crl}", utopia.files(".cer", ".crl", ".csr"));
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        var certificate = unlessRefused(MalformedException.class, () -> Certificate.read(input));
        var crl = unlessRefused(MalformedException.class, () -> Crl.read(input));
        var request = unlessRefused(MalformedException.class, () -> CertificateRequest.read(input));
        certificate.ifPresent(this::use);
        crl.ifPresent(this::use);
        request.ifPresent(X509Target::use);
        unlessRefused(MalformedException.class, () -> FileLint.of(input));
        return certificate.isPresent() || crl.isPresent() || request.isPresent();
    }

    private void use(Certificate certificate) {
        require(Certificate.read(certificate.encoded()).equals(certificate), "a certificate keeps its bytes");
        Certificates.use(certificate);
        Checks.shown(Lint.certificate(root, CertificateKind.LINK, certificate));
        var border = new PassiveAuthentication(Anchors.of(List.of(certificate)), List.of());
        Checks.shown(border.check(passport, Utopia.NOW, Policy.ANY_ALGORITHM).reasons());
    }

    private void use(Crl crl) {
        Certificates.use(crl.issuer());
        Checks.shown(crl.thisUpdate(), crl.nextUpdate(), crl.number(), crl.authorityKeyIdentifier(), crl.formerNames());
        crl.entries().forEach(entry -> require(crl.entry(entry.serial()).isPresent(), "each entry is found"));
        var border = new PassiveAuthentication(Anchors.of(List.of(root)), List.of(crl));
        Checks.shown(border.check(passport, Utopia.NOW, Policy.ANY_ALGORITHM).reasons());
    }

    private static void use(CertificateRequest request) {
        Certificates.use(request.subject());
        Checks.shown(
                request.key().description(), Algorithms.forKey(request.key().info()), Lint.request(request));
    }
}
