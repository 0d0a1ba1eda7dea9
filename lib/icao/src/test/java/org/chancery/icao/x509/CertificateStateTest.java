package org.chancery.icao.x509;

import static org.assertj.core.api.Assertions.assertThat;

import org.chancery.testkit.PublicData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateStateTest {
    @ParameterizedTest
    @CsvSource({
        "de-csca-07.cer,D,FRA",
        "nl-csca.cer,NLD,D",
        "si-ds-2014.cer,SVN,SVK",
        "odd/empty-alt-name-li.cer,LIE,CHE"
    })
    void aCertificateIsOfItsOwnStateAlone(String file, String own, String other) {
        Certificate certificate = Certificate.read(PublicData.bytes("certs/" + file));

        assertThat(certificate.isOfState(own)).isTrue();
        assertThat(certificate.isOfState(other)).isFalse();
    }
}
