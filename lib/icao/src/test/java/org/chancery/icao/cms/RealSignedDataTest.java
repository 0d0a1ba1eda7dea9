package org.chancery.icao.cms;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.verification.Verdict;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values are those in the README of the public data, which other software measured. */
class RealSignedDataTest {
    private static Verdict verdict(SignedData data) {
        return data.signers()
                .getFirst()
                .verify(data.signerCertificate().orElseThrow().key());
    }

    @ParameterizedTest
    @CsvSource({
        "de-2026-05-28, 2026-05-28T06:28:45Z, 588, 112, 375",
        "de-2026-01-08, 2026-01-08T11:20:54Z, 581, 112, 374",
        "de-2024-08-07, 2024-08-07T05:38:24Z, 541, 109, 358",
        "nl-2026-07-23, 2026-07-23T09:35:43Z, 411, 129, 411",
        "nl-2025-07-30, 2025-07-30T08:01:27Z, 394, 120, 394",
        "icao-2025-04-01, 2025-04-01T19:47:18Z, 504, 87, 345",
        "icao-2023-03-10, 2023-03-10T22:22:02Z, 372, 74, 262",
        "fr-2016-07-08, 2016-07-08T10:18:54Z, 83, 40, 83",
        "ch-2018-10-05, 2018-10-05T11:22:39Z, 7, 1, 4",
        "ua-2018-09-27, 2018-09-27T13:15:04Z, 1, 1, 1"
    })
    void aMasterListReadsAndVerifies(String name, Instant signed, int certificates, int countries, int roots) {
        MasterList list = MasterList.read(PublicData.bytes("masterlists/" + name + ".ml"));

        assertThat(verdict(list.signedData()).isValid()).isTrue();
        assertThat(list.signedData().signers().getFirst().signingTime()).contains(signed);
        assertThat(list.certificates()).hasSize(certificates).allMatch(Certificate::isCsca);
        assertThat(list.certificates().stream()
                        .map(member -> member.subject().country())
                        .distinct())
                .hasSize(countries);
        assertThat(list.certificates())
                .filteredOn(member -> member.kind() == CertificateKind.ROOT)
                .hasSize(roots);
    }

    @Test
    void eachRootAndLinkInTheGermanListVerifies() {
        List<Certificate> members = MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates();
        // Two links give their issuer another name than its own certificate does.
        var byCountry =
                members.stream().collect(groupingBy(member -> member.subject().country()));

        assertThat(members)
                .filteredOn(member -> member.verify(member.key()).isValid()
                        || byCountry.get(member.issuer().country()).stream()
                                .anyMatch(issuer -> member.verify(issuer.key()).isValid()))
                .hasSize(375 + 201);
        assertThat(members)
                .filteredOn(member -> member.key().description().equals("EC explicit brainpoolP384r1"))
                .hasSize(52);
    }

    @ParameterizedTest
    @CsvSource({"bsi-tr03105-5, '[1, 2, 3, 4, 14]'", "bsi-2008, '[1, 2, 3, 14]'", "etsi-2011, '[1, 2, 3, 4, 14, 15]'"})
    void aSpecimenSecurityObjectReadsAndVerifies(String set, String dataGroups) {
        SecurityObject sod = SecurityObject.read(PublicData.bytes("sod/" + set + "/EF.SOD.bin"));

        assertThat(sod.version()).isZero();
        assertThat(sod.dataGroups()).hasToString(dataGroups);
        assertThat(verdict(sod.signedData()).isValid()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"44", "65", "87"})
    void otherVendorsMlDsaSignedDataVerifies(String set) {
        for (String vendor : List.of("bouncycastle", "openssl")) {
            assertThat(verdict(SignedData.read(PublicData.bytes("pq/" + vendor + "/ml-dsa-" + set + ".p7m"))))
                    .isEqualTo(new Verdict.Valid(List.of()));
        }
        SignedData example = SignedData.read(PublicData.bytes("pq/ietf-lamps/ml-dsa-" + set + "-cms.pem"));
        Certificate signer = Certificate.read(PublicData.bytes("pq/ietf-lamps/ml-dsa-" + set + ".pem"));
        assertThat(example.signerCertificate()).isEmpty();
        assertThat(example.signers().getFirst().verify(signer.key()).isValid()).isTrue();
    }
}
