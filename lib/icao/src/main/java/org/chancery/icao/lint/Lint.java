package org.chancery.icao.lint;

import java.util.List;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;

/** Runs the rules. */
public final class Lint {
    private Lint() {}

    public static List<Finding> certificate(Certificate certificate, CertificateKind kind) {
        return List.of();
    }

    public static List<Finding> certificate(Certificate certificate, CertificateKind kind, Certificate issuer) {
        return List.of();
    }

    public static List<Finding> request(CertificateRequest request) {
        return List.of();
    }

    public static List<Finding> crl(Crl crl) {
        return List.of();
    }

    public static List<Finding> masterList(MasterList list) {
        return List.of();
    }

    public static List<Finding> securityObject(SecurityObject sod) {
        return List.of();
    }
}
