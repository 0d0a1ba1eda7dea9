package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;
import static org.chancery.service.Expect.unlessInConflict;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.client.Documents;
import org.chancery.icao.asn1.Pem;
import org.chancery.keys.Digest;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.PublicData;
import org.jmrtd.lds.SODFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SigningTest {
    private final Office office = Office.shared();

    @Test
    void theHashesOfBsisReferenceDataGroupsAreSigned(@TempDir Path folder) throws IOException {
        SODFile bsi = new SODFile(new ByteArrayInputStream(PublicData.bytes("sod/bsi-tr03105-5/EF.SOD.bin")));
        var hashes = new TreeMap<Integer, byte[]>();
        for (int group : List.of(1, 2, 3, 4, 14)) {
            hashes.put(group, Digest.SHA_256.hash(PublicData.bytes("sod/bsi-tr03105-5/DG" + group + ".bin")));
        }

        byte[] sod = office.facilitySigningWith("ML-DSA-44")
                .sign(new Documents.Hashed(null, null, null, "sha256", hashes))
                .sod();

        SODFile ours = new SODFile(new ByteArrayInputStream(sod));
        assertThat(ours.getLDSVersion()).isEqualTo("0108");
        assertThat(ours.getDataGroupHashes())
                .containsOnlyKeys(bsi.getDataGroupHashes().keySet());
        bsi.getDataGroupHashes()
                .forEach((group, hash) ->
                        assertThat(ours.getDataGroupHashes().get(group)).isEqualTo(hash));
        Path cms = Files.write(folder.resolve("sod"), Arrays.copyOfRange(sod, 4, sod.length));
        Path root = Files.writeString(
                folder.resolve("root"),
                Pem.encode(
                        "CERTIFICATE",
                        office.requester.csca().keys().getLast().root().encoded()));
        OpenSsl.run(
                        "cms",
                        "-verify",
                        "-inform",
                        "DER",
                        "-in",
                        cms,
                        "-CAfile",
                        root,
                        "-purpose",
                        "any",
                        "-out",
                        folder.resolve("content"))
                .succeeded();
    }

    @Test
    void aRepeatGetsTheStoredBytesAndUsesNoQuota() {
        Works works = office.facility();
        UUID signer = works.certifiedSigner("ML-DSA-44", 10).id();
        Documents.Hashed document = Works.hashed();
        Documents.Signed first = works.sign(document);

        assertThat(works.sign(document).sod()).isEqualTo(first.sod());
        assertThat(works.sign(new Documents.Hashed(null, null, null, "SHA-256", document.hashes()))
                        .sod())
                .isEqualTo(first.sod());
        assertThat(works.client().documents().get(first.id()).sod()).isEqualTo(first.sod());
        assertThat(works.client().signer().get(signer).used()).isOne();
    }

    @Test
    void aDocumentAskedForAtOnceGetsOneSecurityObject() {
        Works works = office.facilitySigningWith("ML-DSA-44");
        Documents.Hashed document = Works.hashed();

        List<byte[]> answers = race(8, () -> works.sign(document).sod());

        assertThat(answers).hasSize(8).containsOnly(works.sign(document).sod());
    }

    @Test
    void aNumberOrItsDataGroupsAreNeverIssuedTwice() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        Documents.Hashed document = Works.hashed();
        works.sign(document);

        refusal(409, "issued before", () -> works.sign(Works.hashed(document.documentNumber() + "<<", null)));
        refusal(
                409,
                "another document number",
                () -> works.sign(new Documents.Hashed("OTHER", null, null, "SHA-256", document.hashes())));
        refusal(
                409,
                "Another facility",
                () -> office.facilitySigningWith("ECDSA-P256").sign(document));
    }

    @Test
    void aDocumentThatDoesNotFitIsRefusedBeforeAnySignature() {
        Works works = office.facility();
        refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
        UUID signer = works.certifiedSigner("ML-DSA-44", 10).id();
        Map<Integer, byte[]> good = Works.hashed().hashes();
        LocalDate today = LocalDate.now(office.clock);

        invalid(
                "hashes",
                "DG2 has 31 bytes, but a SHA-256 hash has 32",
                () -> works.sign(with("SHA-256", Map.of(1, new byte[32], 2, new byte[31]))));
        invalid("hashes", "DG2 is missing", () -> works.sign(with("SHA-256", Map.of(1, new byte[32]))));
        invalid("hashes", "from 1 to 16", () -> works.sign(with("SHA-256", Map.of(17, new byte[32]))));
        invalid("digest", "SHA-224", () -> works.sign(with("SHA-1", good)));
        invalid("documentNumber", "as in the MRZ", () -> works.sign(Works.hashed("ab 12", null)));
        invalid("documentCode", "type ID", () -> works.sign(new Documents.Hashed(null, "ID", null, "SHA-256", good)));
        invalid("dateOfExpiry", "in the future", () -> works.sign(Works.hashed("A1", today)));
        invalid("dateOfExpiry", "certificate covers", () -> works.sign(Works.hashed("A1", today.plusYears(11))));
        assertThat(works.client().signer().get(signer).used()).isZero();
    }

    @Test
    void eightThreadsCannotTakeASignerPastItsLimit() {
        Works works = office.facility();
        UUID signer = works.certifiedSigner("ML-DSA-44", 37).id();

        List<Long> signed = race(
                8,
                () -> Works.hashed(10).stream()
                        .filter(document ->
                                unlessInConflict(() -> works.sign(document)).isPresent())
                        .count());

        assertThat(signed.stream().mapToLong(Long::longValue).sum()).isEqualTo(37);
        assertThat(office.count("security_objects where signer_id = '" + signer + "'"))
                .isEqualTo(37);
        assertThat(works.client().signer().get(signer).state()).isEqualTo("spent");
    }

    @Test
    void aSignerStopsWhenItsKeyUsagePeriodEnds() {
        try (Office own = Office.utopia()) {
            Works works = own.facilitySigningWith("ECDSA-P256");
            own.clock.advance(Duration.ofDays(90).minusHours(1));
            LocalDate inTenYears = LocalDate.now(own.clock).plusYears(10);
            assertThat(works.sign(Works.hashed("LAST", inTenYears)).sod()).isNotEmpty();

            own.clock.advance(Duration.ofHours(2));

            refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
        }
    }

    private static Documents.Hashed with(String digest, Map<Integer, byte[]> hashes) {
        return new Documents.Hashed(null, null, null, digest, hashes);
    }
}
