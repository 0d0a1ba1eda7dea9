package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.cms.SignerId;
import org.chancery.keys.Digest;

/** What EF.SOD and master lists have in common. */
final class SignedDataRules {
    private static final String PROFILES = "Doc 9303-10 §4.6.2; Doc 9303-12 §9.1";

    static final List<Rule<SignedData>> RULES = List.of(
            error("cms.version", PROFILES).requires(data -> data.version() == 3, "the SignedData version must be 3"),
            error("cms.no-crls", PROFILES).requires(data -> !data.hasCrls(), "CRLs must not be embedded"),
            error("cms.signed", PROFILES).requires(data -> !data.signers().isEmpty(), "there must be a signer"),
            warning("cms.one-signer", PROFILES)
                    .requires(data -> data.signers().size() <= 1, "there should be only one signer"),
            error("cms.digest-listed", "RFC 5652 §5.1")
                    .requires(
                            data -> data.signers().stream().allMatch(signer -> listsDigestOf(data, signer)),
                            "digestAlgorithms must list each signer's digest algorithm"));

    static final List<Rule<Signer>> SIGNER = List.of(
            error("cms.signer-version", "RFC 5652 §5.3")
                    .requires(
                            signer -> signer.version() == (signer.id() instanceof SignerId.SubjectKey ? 3 : 1),
                            "the SignerInfo version must be 1 with issuer and serial number, and 3 with a key identifier"),
            error("cms.signed-attributes", "RFC 5652 §5.3")
                    .requires(
                            signer -> signer.signedAttributeTypes()
                                    .containsAll(List.of(CMSAttributes.contentType, CMSAttributes.messageDigest)),
                            "the content type and the message digest must be signed attributes"));

    static final List<Rule<AlgorithmIdentifier>> DIGEST = List.of(
            error("digest.admitted", Rule.part12("4.1.6.4"))
                    .requires(
                            id -> Digest.of(id).filter(Digest::admitted).isPresent(),
                            id -> "the digest algorithm must be SHA-224, SHA-256, SHA-384 or SHA-512, not "
                                    + Digest.of(id)
                                            .map(Digest::toString)
                                            .orElse(id.getAlgorithm().getId())),
            error("digest.no-parameters", PROFILES)
                    .requires(
                            id -> id.getParameters() == null,
                            "a digest algorithm must be written without NULL parameters"));

    private SignedDataRules() {}

    private static boolean listsDigestOf(SignedData data, Signer signer) {
        return data.digestAlgorithms().stream()
                .anyMatch(listed ->
                        listed.getAlgorithm().equals(signer.digestAlgorithm().getAlgorithm()));
    }
}
