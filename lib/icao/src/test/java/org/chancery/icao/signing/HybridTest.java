package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.Utopia.POST_QUANTUM;
import static org.chancery.icao.Utopia.POST_QUANTUM_DS;
import static org.chancery.icao.lds.ElementaryFile.SOD;
import static org.chancery.icao.lds.ElementaryFile.SOD2;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Signature;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.HybridMarker;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Check;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.keys.Digest;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.OpenSsl;
import org.jmrtd.lds.SODFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HybridTest {
    private static final DocumentFiles FILES = Utopia.files("PPUTO");
    private static final DocumentFiles OTHER_FILES = Utopia.files("PDUTO");
    private static final Party RSA_DS = CLASSICAL.documentSigner("RSA-PKCS1-2048");
    private static final PassiveAuthentication BORDER = border(CLASSICAL, POST_QUANTUM);
    // From the file to its SignerInfos.
    private static final int[] SECOND_SIGNER = {0, 1, 0, 4, 1};

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"HYBRID_1", "HYBRID_2"})
    void aHybridMeetsThePostQuantumPolicyAndIsDer(Mode mode) {
        DocumentFiles passport = Utopia.hybrid(mode, FILES);

        Authentication result = BORDER.check(passport, Utopia.NOW, Policy.POST_QUANTUM);

        assertThat(result.reasons()).isEmpty();
        assertThat(result.steps())
                .filteredOn(step -> step.check() == Check.SIGNATURE)
                .hasSize(2);
        assertThat(Der.departure(Element.of(passport.get(SOD)))).isEmpty();
        assertThat(passport.find(SOD2).isPresent())
                .isEqualTo(mode == Mode.HYBRID_2)
                .isEqualTo(SecurityObject.read(passport.get(SOD)).announcesSecondFile());
        assertThat(BORDER.check(passport, FILES.hashes(Digest.SHA_256), Utopia.NOW, Policy.POST_QUANTUM)
                        .valid())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"HYBRID_1", "HYBRID_2"})
    void jmrtdPairsTheClassicalSignatureWithItsCertificate(Mode mode) throws Exception {
        DocumentFiles passport = Utopia.issue(mode, List.of(RSA_DS, POST_QUANTUM_DS), FILES);

        var sod = new SODFile(new ByteArrayInputStream(passport.get(SOD)));

        assertThat(sod.getDocSigningCertificate().getEncoded())
                .isEqualTo(RSA_DS.certificate().encoded());
        assertThat(sod.getDataGroupHashes()).containsExactlyInAnyOrderEntriesOf(FILES.hashes(Digest.SHA_256));
        var signature = Signature.getInstance(sod.getDigestEncryptionAlgorithm());
        signature.initVerify(sod.getDocSigningCertificate().getPublicKey());
        signature.update(sod.getEContent());
        assertThat(signature.verify(sod.getEncryptedDigest())).isTrue();
    }

    @Test
    void anOldOpenSslAcceptsTheFirstFileOfHybrid2ButNotHybrid1() throws IOException {
        assertThat(OpenSsl.runOld("version").succeeded()).startsWith("OpenSSL 3.0.");
        OpenSsl.runOld(verifying(Utopia.hybrid(Mode.HYBRID_2, FILES).get(SOD))).succeeded();
        assertThat(OpenSsl.runOld(verifying(Utopia.hybrid(Mode.HYBRID_1, FILES).get(SOD)))
                        .status())
                .isNotZero();
    }

    @Test
    void aNewOpenSslVerifiesEverySignatureOfBothHybrids() throws IOException {
        byte[] shared = Utopia.hybrid(Mode.HYBRID_1, FILES).get(SOD);
        DocumentFiles apart = Utopia.hybrid(Mode.HYBRID_2, FILES);

        for (byte[] file : List.of(shared, apart.get(SOD), apart.get(SOD2))) {
            OpenSsl.run(verifying(file)).succeeded();
            assertThat(OpenSsl.run(verifying(Edits.flipped(file, file.length - 1, 1)))
                            .status())
                    .isNotZero();
        }
    }

    @Test
    void aStrippedHybridIsRefused() {
        byte[] shared = Utopia.hybrid(Mode.HYBRID_1, FILES).get(SOD);
        byte[] first = Utopia.hybrid(Mode.HYBRID_2, FILES).get(SOD);

        assertRefused(FILES.with(SOD, Edits.remove(shared, SECOND_SIGNER)), "stripped");
        assertRefused(FILES.with(SOD, first), "stripped");
    }

    @Test
    void aPostQuantumPartFromAnotherDocumentIsRefused() {
        byte[] foreign = secondSigner(Utopia.hybrid(Mode.HYBRID_1, OTHER_FILES));
        byte[] shared = Utopia.hybrid(Mode.HYBRID_1, FILES).get(SOD);

        assertRefused(FILES.with(SOD, Edits.replace(shared, foreign, SECOND_SIGNER)), "message digest");
        assertRefused(
                Utopia.hybrid(Mode.HYBRID_2, FILES)
                        .with(SOD2, Utopia.hybrid(Mode.HYBRID_2, OTHER_FILES).get(SOD2)),
                "from another document");
    }

    @Test
    void aGoodSignatureByAnotherSignerThanTheAnnouncedOneIsRefused() {
        List<Party> others = List.of(CLASSICAL_DS, POST_QUANTUM.documentSigner("ML-DSA-44"));
        byte[] foreign = secondSigner(Utopia.issue(Mode.HYBRID_1, others, FILES));
        byte[] shared = Utopia.hybrid(Mode.HYBRID_1, FILES).get(SOD);
        DocumentFiles apart = Utopia.hybrid(Mode.HYBRID_2, FILES);

        assertRefused(FILES.with(SOD, Edits.replace(shared, foreign, SECOND_SIGNER)), "not by the DS");
        assertRefused(
                apart.with(SOD2, Utopia.issue(Mode.HYBRID_2, others, FILES).get(SOD2)), "not by the DS");
        assertRefused(apart.with(SOD2, apart.get(SOD)), "not by the DS");
    }

    @ParameterizedTest
    @EnumSource(names = {"HYBRID_1", "HYBRID_2"})
    void aBrokenPostQuantumPartIsRefused(Mode mode) {
        DocumentFiles passport = Utopia.hybrid(mode, FILES);
        ElementaryFile file = mode == Mode.HYBRID_1 ? SOD : SOD2;
        byte[] bytes = passport.get(file);

        assertRefused(passport.with(file, Edits.flipped(bytes, bytes.length - 100, 1)), "post-quantum signature");
        assertRefused(passport.with(file, Arrays.copyOf(bytes, bytes.length - 1)), "damaged");
    }

    @Test
    void theMarkerCannotBeRemovedOrChangedWithoutTheClassicalKey() {
        byte[] sod = Utopia.hybrid(Mode.HYBRID_2, FILES).get(SOD);

        // Being the longest, the marker is the last of the signed attributes.
        assertRefused(FILES.with(SOD, Edits.remove(sod, 0, 1, 0, 4, 0, 3, -1)), "signature of EF.SOD is invalid");
        assertRefused(
                FILES.with(SOD, Edits.replace(sod, Der.integer(3), 0, 1, 0, 4, 0, 3, -1, 1, 0, 1)),
                "marker is damaged");
    }

    @Test
    void onlyThePolicyStopsWhoeverCanForgeTheClassicalSignature() {
        DocumentFiles forged = CLASSICAL_DS.issue(OTHER_FILES);
        DocumentFiles withStolenPart =
                forged.with(SOD2, Utopia.hybrid(Mode.HYBRID_2, FILES).get(SOD2));

        assertThat(BORDER.check(forged, Utopia.NOW, Policy.ANY_ALGORITHM).valid())
                .isTrue();
        assertThat(BORDER.check(forged, Utopia.NOW, Policy.POST_QUANTUM).valid())
                .isFalse();
        assertThat(BORDER.check(withStolenPart, Utopia.NOW, Policy.POST_QUANTUM).valid())
                .isFalse();
    }

    @Test
    void aBorderWithoutThePostQuantumCscaCannotTell() {
        Authentication result =
                border(CLASSICAL).check(Utopia.hybrid(Mode.HYBRID_2, FILES), Utopia.NOW, Policy.ANY_ALGORITHM);

        assertThat(result.reasons()).singleElement().asString().startsWith("issuer unknown");
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void theSizesAreKnownBeforeAnySignature(Mode mode) {
        List<Party> signers = mode.hybrid() ? List.of(RSA_DS, POST_QUANTUM_DS) : List.of(POST_QUANTUM_DS);
        DocumentFiles signed = Utopia.issue(mode, signers, FILES);

        Map<ElementaryFile, Integer> sizes =
                Utopia.issuer(mode, signers).largestSizes(DataGroupHashes.ofFiles(Digest.SHA_256, FILES.dataGroups()));

        assertThat(sizes).hasSize(mode == Mode.HYBRID_2 ? 2 : 1);
        sizes.forEach((file, size) -> assertThat(signed.get(file)).hasSize(size));
    }

    @Test
    void aHybridTakesOneSignerOfEachKindInOrder() {
        for (List<Party> signers :
                List.of(List.of(CLASSICAL_DS), List.of(POST_QUANTUM_DS, CLASSICAL_DS), List.of(CLASSICAL_DS, RSA_DS))) {
            assertThatThrownBy(() -> Utopia.issuer(Mode.HYBRID_1, signers))
                    .hasMessageContaining("a classical signer and then");
        }
    }

    @Test
    void theManualGivesTheMarkerByteForByte() throws IOException {
        byte[] marker = new HybridMarker(HybridMarker.Location.SECOND_FILE, new byte[32]).encoded();
        byte[] attribute = SignedDataWriter.attribute(HybridMarker.TYPE, marker);
        String manual = Files.readString(Checkout.root().resolve("docs/hybrids.md"));

        String documented = manual.lines()
                .dropWhile(line -> !line.equals("```hex"))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .map(line -> line.replaceFirst("--.*", "").replace(" ", ""))
                .collect(Collectors.joining());

        assertThat(documented).isEqualToIgnoringCase(HexFormat.of().formatHex(attribute, 0, attribute.length - 32));
        assertThat(manual).contains(HybridMarker.TYPE.getId());
    }

    private static byte[] secondSigner(DocumentFiles passport) {
        byte[] member = passport.get(SOD);
        for (int index : SECOND_SIGNER) {
            member = Edits.members(member).get(index);
        }
        return member;
    }

    private static void assertRefused(DocumentFiles passport, String reason) {
        assertThat(BORDER.check(passport, Utopia.NOW, Policy.ANY_ALGORITHM).reasons())
                .anySatisfy(given -> assertThat(given).contains(reason));
    }

    private static PassiveAuthentication border(Party... trusted) {
        return new PassiveAuthentication(
                Anchors.of(Stream.of(trusted).map(Party::certificate).toList()), List.of());
    }

    /** OpenSSL does not look for a certificate in a signer's attributes, so it is handed that one. */
    private Object[] verifying(byte[] sod) throws IOException {
        Path signed = Files.write(folder.resolve("sod"), Element.of(sod).content());
        Path certificate = Files.writeString(
                folder.resolve("ds.pem"),
                Pem.encode("CERTIFICATE", POST_QUANTUM_DS.certificate().encoded()));
        return new Object[] {
            "cms", "-verify", "-noverify", "-binary", "-inform", "DER", "-in", signed, "-certfile", certificate
        };
    }
}
