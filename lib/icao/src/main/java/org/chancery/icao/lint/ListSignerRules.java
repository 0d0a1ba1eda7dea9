package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/** Who signs a master list or a deviation list, and what travels with the signature. */
final class ListSignerRules {
    static final List<Rule<SignedData>> MASTER_LIST =
            rules("master-list", CertificateKind.MASTER_LIST_SIGNER, part12("9.1"), part12("5.3"));
    static final List<Rule<SignedData>> DEVIATION_LIST =
            rules("deviation-list", CertificateKind.DEVIATION_LIST_SIGNER, part12("10.1"), part12("10.1"));

    private ListSignerRules() {}

    private static List<Rule<SignedData>> rules(String list, CertificateKind kind, String profile, String whoSigns) {
        return List.of(
                error(list + ".signing-time", profile)
                        .requires(
                                data -> data.signers().stream()
                                        .allMatch(signer -> signer.signingTime().isPresent()),
                                "the signing time must be a signed attribute"),
                error(list + ".signer-embedded", profile)
                        .requires(
                                data -> data.signers().stream()
                                        .allMatch(signer -> signer.certificate().isPresent()),
                                "the signer's certificate must be embedded"),
                error(list + ".signer-kind", whoSigns)
                        .requires(
                                data -> signerCertificates(data).allMatch(signer -> signer.kind() == kind),
                                "the list must be signed by a " + kind + ", never by the CSCA or a DS"),
                warning(list + ".csca-embedded", profile)
                        .requires(
                                data -> hasIssuers(data, data.certificates()),
                                "the certificate of the signer's CSCA should be embedded beside the signer's"));
    }

    /** Whether the CSCA of each embedded signer is among the candidates. */
    static boolean hasIssuers(SignedData data, List<Certificate> candidates) {
        return signerCertificates(data)
                .allMatch(signer -> candidates.stream()
                        .filter(csca -> csca.subject().equals(signer.issuer()))
                        // The key that it names comes first, since a CSCA has many namesakes and each try is a
                        // verification.
                        .sorted(Comparator.comparing(
                                csca -> !signer.authorityKeyIdentifier().equals(Optional.of(csca.keyIdentifier()))))
                        .anyMatch(csca -> signer.verify(csca.key()).isValid()));
    }

    private static Stream<Certificate> signerCertificates(SignedData data) {
        return data.signers().stream().map(Signer::certificate).flatMap(Optional::stream);
    }
}
