package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/** The master list profile. The members are other states' work, and are not held to the certificate rules. */
final class MasterListRules {
    private static final String PROFILE = part12("9.1");

    static final List<Rule<MasterList>> RULES = List.of(
            error("master-list.version", part12("9.2")).requires(list -> list.version() == 0, "the version must be 0"),
            error("master-list.der-order", part12("9.2"))
                    .requires(
                            MasterListRules::isInOrder,
                            "the members must be in DER's order, or a reader that re-encodes them breaks the signature"),
            error("master-list.signing-time", PROFILE)
                    .requires(
                            list -> signers(list)
                                    .allMatch(signer -> signer.signingTime().isPresent()),
                            "the signing time must be a signed attribute"),
            error("master-list.signer-embedded", PROFILE)
                    .requires(
                            list -> signers(list)
                                    .allMatch(signer -> signer.certificate().isPresent()),
                            "the signer's certificate must be embedded"),
            error("master-list.signer-kind", part12("5.3"))
                    .requires(
                            list -> signerCertificates(list)
                                    .allMatch(signer -> signer.kind() == CertificateKind.MASTER_LIST_SIGNER),
                            "the list must be signed by a master list signer, never by the CSCA or a DS"),
            warning("master-list.csca-embedded", PROFILE)
                    .requires(
                            list -> signerCertificates(list)
                                    .allMatch(signer ->
                                            hasIssuer(signer, list.signedData().certificates())),
                            "the certificate of the signer's CSCA should be embedded beside the signer's"),
            error("master-list.own-csca", part12("5.3"))
                    .requires(
                            list -> signerCertificates(list).allMatch(signer -> hasIssuer(signer, list.certificates())),
                            "the list must include the CSCA that issued its signer's certificate"),
            error("master-list.only-cscas", part12("9.2"))
                    .reports(list -> list.certificates().stream()
                            .filter(member -> !member.isCsca())
                            .findFirst()
                            .map(member -> member + " is not a CSCA's certificate")),
            warning("master-list.no-duplicates", part12("9.2"))
                    .requires(
                            list -> Set.copyOf(list.certificates()).size()
                                    == list.certificates().size(),
                            "a certificate is listed more than once"));

    private MasterListRules() {}

    private static boolean isInOrder(MasterList list) {
        return Der.isSorted(
                Element.of(list.signedData().content()).children().getLast().children());
    }

    private static Stream<Signer> signers(MasterList list) {
        return list.signedData().signers().stream();
    }

    private static Stream<Certificate> signerCertificates(MasterList list) {
        return signers(list).flatMap(signer -> signer.certificate().stream());
    }

    private static boolean hasIssuer(Certificate signer, List<Certificate> candidates) {
        return candidates.stream()
                .anyMatch(csca -> csca.subject().equals(signer.issuer())
                        && signer.verify(csca.key()).isValid());
    }
}
