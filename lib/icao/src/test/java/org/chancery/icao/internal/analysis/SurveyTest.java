package org.chancery.icao.internal.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.POST_QUANTUM;

import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.internal.analysis.Analysis.Count;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    private static Analysis of(int year, Collection<Certificate> certificates) {
        var survey = new Survey(year);
        certificates.forEach(survey::add);
        return survey.analysis();
    }

    private static Analysis ofList(String name) {
        return of(
                2035,
                MasterList.read(PublicData.bytes("masterlists/" + name + ".ml")).certificates());
    }

    private static int count(List<Count> counts, String name) {
        return counts.stream()
                .filter(count -> count.name().equals(name))
                .mapToInt(Count::count)
                .sum();
    }

    @Test
    void theGermanListHasTheCountsThatOtherSoftwareFound() {
        Analysis analysis = ofList("de-2026-05-28");

        assertThat(analysis.countries()).hasSize(112);
        assertThat(analysis.roles())
                .containsExactly(
                        new Count("self-signed", 375),
                        new Count("link", 201),
                        new Count("link whose issuer is absent", 12));
        assertThat(analysis.keys()).map(Count::count).containsExactly(357, 60, 52, 29, 22, 20, 20, 17, 6, 4, 1);
        assertThat(analysis.signatureAlgorithms())
                .map(Count::count)
                .containsExactly(268, 102, 58, 47, 35, 23, 18, 12, 11, 11, 3);
        assertThat(analysis.hashes())
                .containsExactly(
                        new Count("SHA-256", 417),
                        new Count("SHA-384", 72),
                        new Count("SHA-512", 65),
                        new Count("SHA-1", 34));
        assertThat(analysis.findings())
                .contains(new Count("subject-alt-name.presence", 155), new Count("algorithm.hash", 34));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "de-2024-08-07, 109, 358, 176",
        "nl-2026-07-23, 129, 411, 0",
        "icao-2025-04-01, 87, 345, 159",
        "fr-2016-07-08, 40, 81, 0"
    })
    void eachLinkWhoseIssuerIsInAListIsResolved(String list, int countries, int selfSigned, int links) {
        Analysis analysis = ofList(list);

        assertThat(analysis.countries()).hasSize(countries);
        assertThat(count(analysis.roles(), "self-signed")).isEqualTo(selfSigned);
        assertThat(count(analysis.roles(), "link")).isEqualTo(links);
    }

    @Test
    void indonesiasTwoRolloversMakeOneChain() {
        List<Certificate> certificates = Stream.of(
                        "link-2020", "csca-2020", "csca-2010", "link-2016", "csca-2016", "csca-2016")
                .map(name -> Certificate.read(PublicData.bytes("certs/id-" + name + ".cer")))
                .toList();

        Analysis analysis = of(2026, certificates);

        assertThat(analysis.certificates()).isEqualTo(6);
        assertThat(AnalysisFormat.CSV.render(analysis, "").lines())
                .contains(
                        "total,distinct certificates,5,",
                        "chain,ID,3,2010 RSA-4096 > 2016 RSA-4096 > 2020 RSA-4096",
                        "exposure-2026,ID,2,until 2036-01-20",
                        "exposed-states,2034,1,");
    }

    @Test
    void aLinkWithAWrongSignatureJoinsNothing() {
        byte[] link = CLASSICAL.link(POST_QUANTUM).encoded();
        Certificate forged = Certificate.read(Edits.flipped(link, link.length - 1, 1));

        assertThat(of(2030, List.of(CLASSICAL.certificate(), forged)).chains()).hasSize(2);
        assertThat(of(2030, List.of(CLASSICAL.certificate(), Certificate.read(link)))
                        .chains())
                .hasSize(1);
    }

    @Test
    void aStateIsExposedUntilItsLastClassicalCscaEndsWhateverElseItHas() {
        List<Certificate> both =
                List.of(CLASSICAL.certificate(), POST_QUANTUM.certificate(), Utopia.CLASSICAL_DS.certificate());
        Instant end = CLASSICAL.certificate().validity().notAfter();

        assertThat(of(2042, both).exposure().states()).containsExactly(new Analysis.ExposedState("UT", 1, end, 1));
        assertThat(of(2043, both).exposure().states()).isEmpty();
        assertThat(of(2026, both).exposure().states()).isEmpty();
        assertThat(of(2030, both.subList(1, 3)).exposure().states()).isEmpty();
    }

    @Test
    void aForeignCountryCodeStaysTextInEveryFormat() throws Exception {
        byte[] hostile = Der.tagged(0x0C, "=A1,\"<b>&\u001b\n".getBytes(UTF_8));
        Certificate odd = Certificate.read(Edits.replace(CLASSICAL.certificate().encoded(), hostile, 0, 5, 0, 0, 1));
        Analysis analysis = of(2030, List.of(odd));
        byte[] svg = AnalysisFormat.SVG.render(analysis, "</title>").getBytes(UTF_8);

        assertThat(AnalysisFormat.CSV.render(analysis, "")).contains("country,\"'=A1,\"\"<B>&??\",1,");
        assertThat(AnalysisFormat.TABLE.render(analysis, "")).doesNotContain("\u001b");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg))
                        .getDocumentElement()
                        .getTextContent())
                .contains("</title>", "=A1,\"<B>&??");
    }
}
