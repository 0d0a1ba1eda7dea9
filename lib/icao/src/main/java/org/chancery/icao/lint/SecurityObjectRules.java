package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part10;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.HybridMarker;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.Digest;

/** The profile of EF.SOD. These rules run for every document, so none of them checks a signature. */
final class SecurityObjectRules {
    private static final String PROFILE = part10("4.6.2");
    private static final Pattern LDS_VERSION = Pattern.compile("[0-9]{4}");
    private static final Pattern UNICODE_VERSION = Pattern.compile("[0-9]{6}");

    static final List<Rule<SecurityObject>> RULES = List.of(
            error("sod.tag", PROFILE)
                    .requires(sod -> sod.encoded()[0] == Tag.EF_SOD, "the file must start with tag 77"),
            error("sod.content-type", PROFILE)
                    .requires(
                            sod -> sod.signedData().contentType().equals(IcaoIdentifiers.SECURITY_OBJECT),
                            "the content type must be " + IcaoIdentifiers.SECURITY_OBJECT),
            error("sod.version", PROFILE)
                    .requires(
                            sod -> sod.version() == (sod.versionInfo().isPresent() ? 1 : 0),
                            "the version must be 1 with LDS and Unicode versions, and 0 without them"),
            error("sod.version-info", PROFILE)
                    .requires(
                            sod -> sod.versionInfo().stream().allMatch(SecurityObjectRules::isWellFormed),
                            "the LDS version must be four digits, and the Unicode version six"),
            error("sod.data-group-numbers", PROFILE)
                    .requires(
                            sod -> sod.dataGroups().stream().allMatch(number -> number >= 1 && number <= 16),
                            "data groups must be numbered from 1 to 16"),
            error("sod.mandatory-data-groups", part10("4.7"))
                    .requires(sod -> sod.dataGroups().containsAll(List.of(1, 2)), "DG1 and DG2 must be listed"),
            error("sod.hash-length", PROFILE)
                    .reports(sod -> Digest.of(sod.hashAlgorithm()).flatMap(digest -> wrongLength(sod, digest))),
            error("sod.signer-embedded", PROFILE)
                    .requires(
                            sod -> sod.version() == 0
                                    || signers(sod)
                                            .allMatch(signer ->
                                                    signer.certificate().isPresent()),
                            "from version 1 on, the DS certificate must be embedded"),
            error("sod.signer-kind", PROFILE)
                    .requires(
                            sod -> signers(sod)
                                    .flatMap(signer -> signer.certificate().stream())
                                    .allMatch(signer -> signer.kind() == CertificateKind.DOCUMENT_SIGNER),
                            "EF.SOD must be signed by a Document Signer"),
            error("sod.hybrid-marker", "Chancery's hybrid formats")
                    .requires(
                            sod -> sod.marker().stream().allMatch(marker -> isAsAnnounced(sod, marker)),
                            "a hybrid must have its classical signer first, and then just the signer that the marker announces"),
            warning("sod.no-unsigned-attributes", PROFILE)
                    .requires(
                            sod -> signers(sod).noneMatch(Signer::hasUnsignedAttributes),
                            "unsigned attributes should not be used"));

    private SecurityObjectRules() {}

    private static Stream<Signer> signers(SecurityObject sod) {
        return sod.signedData().signers().stream();
    }

    private static boolean isAsAnnounced(SecurityObject sod, HybridMarker marker) {
        List<Boolean> announced = signers(sod).map(marker::announces).toList();
        return switch (marker.location()) {
            case SAME_FILE -> announced.equals(List.of(false, true));
            case SECOND_FILE -> announced.equals(List.of(false));
        };
    }

    private static boolean isWellFormed(SecurityObject.VersionInfo info) {
        return LDS_VERSION.matcher(info.lds()).matches()
                && UNICODE_VERSION.matcher(info.unicode()).matches();
    }

    private static Optional<String> wrongLength(SecurityObject sod, Digest digest) {
        return sod.dataGroups().stream()
                .filter(number -> sod.hash(number).orElseThrow().length != digest.length())
                .findFirst()
                .map(number -> "the hash of DG" + number + " does not have the length of " + digest);
    }
}
