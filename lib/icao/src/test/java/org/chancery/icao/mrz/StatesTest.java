package org.chancery.icao.mrz;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatesTest {
    @ParameterizedTest
    @CsvSource({"UTO,UT", "D,DE", "RKS,KS", "EUE,EU", "UNO,UN", "FRA,FR", "GBR,GB"})
    void anIssuerAndItsCertificatesCountryLeadToEachOther(String code, String country) {
        assertThat(States.country(code)).contains(country);
        assertThat(States.mrzCode(country)).contains(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"D", "D<<", "DEU", "deu"})
    void germanyHasOneLetter(String code) {
        assertThat(States.issuer(code)).contains("D");
    }

    @ParameterizedTest
    @ValueSource(strings = {"XXA", "XXB", "GBN", "UNK"})
    void someNationalitiesIssueNothing(String code) {
        assertThat(States.nationality(code)).contains(code);
        assertThat(States.issuer(code)).isEmpty();
    }

    @Test
    void anOrganizationMayHaveNoCountry() {
        assertThat(States.issuer("XPO")).isPresent();
        assertThat(States.country("XPO")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "FR", "GER", "ZZZ", "France"})
    void otherTextIsNoCode(String code) {
        assertThat(States.nationality(code)).isEmpty();
    }
}
