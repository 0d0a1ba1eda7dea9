package org.chancery.icao.lint;

import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.verification.Verdict;

/**
 * The findings on a finished object of any kind. Where it carries the key to its own signature, that signature is
 * checked too, and so is an embedded signer's certificate.
 *
 * @param profile what the object was taken for, such as "Document Signer certificate"
 */
public record FileLint(String profile, List<Finding> findings) {
    public FileLint {
        findings = List.copyOf(findings);
    }

    /**
     * Recognizes an object in DER or BER, and lints it.
     *
     * @throws MalformedException if it cannot be read, or is of a kind that has no rules
     */
    public static FileLint of(byte[] object) {
        return switch (ObjectKind.of(object).orElseThrow(FileLint::noRules)) {
            case CERTIFICATE -> certificate(Certificate.read(object));
            case CRL -> new FileLint("CRL", Lint.crl(Crl.read(object)));
            case REQUEST -> {
                var request = CertificateRequest.read(object);
                yield new FileLint("certificate request", Lint.request(request)).with(request.proofOfPossession());
            }
            case MASTER_LIST -> {
                var list = MasterList.read(object);
                yield new FileLint("master list", Lint.masterList(list)).withSigners(list.signedData());
            }
            case SECURITY_OBJECT -> {
                var sod = SecurityObject.read(object);
                yield new FileLint("EF.SOD", Lint.securityObject(sod)).withSigners(sod.signedData());
            }
            case DEVIATION_LIST -> {
                var list = DeviationList.read(object);
                yield new FileLint("deviation list", Lint.deviationList(list)).withSigners(list.signedData());
            }
            case SIGNED_DATA, DATA_GROUP, LDIF -> throw noRules();
        };
    }

    private static MalformedException noRules() {
        return new MalformedException(
                "Not a certificate, a request, a CRL, a master list, a deviation list or an EF.SOD");
    }

    private static FileLint certificate(Certificate certificate) {
        CertificateKind kind = certificate.kind();
        var lint = new FileLint(kind + " certificate", Lint.certificate(certificate, kind));
        return kind == CertificateKind.ROOT ? lint.with(certificate.verify(certificate.key())) : lint;
    }

    private FileLint withSigners(SignedData data) {
        var all = new ArrayList<>(findings);
        for (Signer signer : data.signers()) {
            signer.certificate().ifPresent(certificate -> {
                all.addAll(Rule.run(AlgorithmRules.VERDICT, signer.verify(certificate.key())));
                certificate(certificate).findings().forEach(finding -> all.add(finding.in("signer's certificate")));
            });
        }
        return new FileLint(profile, all);
    }

    private FileLint with(Verdict verdict) {
        var all = new ArrayList<>(findings);
        all.addAll(Rule.run(AlgorithmRules.VERDICT, verdict));
        return new FileLint(profile, all);
    }
}
