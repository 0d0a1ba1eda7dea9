package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.require;

import org.chancery.fuzz.Checks;
import org.chancery.icao.inspect.SignatureAlgorithm;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Name;

/** What is asked of a foreign certificate once it has been read. */
final class Certificates {
    private Certificates() {}

    static void use(Certificate certificate) {
        Checks.shown(certificate, certificate.serial(), certificate.validity(), certificate.kind());
        Checks.shown(certificate.keyIdentifier(), certificate.authorityKeyIdentifier(), certificate.keyUsagePeriod());
        Checks.shown(certificate.documentTypes(), certificate.maySign("PP"), certificate.isOfState("UTO"));
        Checks.shown(certificate.stateCode(), certificate.authorityCode(), certificate.distributionPoints());
        Checks.shown(certificate.criticalExtensions(), certificate.allowsDigitalSignature());
        Checks.shown(certificate.key().description(), SignatureAlgorithm.of(certificate.signatureAlgorithm()));
        use(certificate.subject());
        use(certificate.issuer());
    }

    static void use(Name name) {
        Checks.shown(name, name.country(), name.commonName(), name.canonical());
        require(Name.read(name.encoded()).equals(name), "a name's bytes are the same name");
    }
}
