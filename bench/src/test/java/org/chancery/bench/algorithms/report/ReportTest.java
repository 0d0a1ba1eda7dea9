package org.chancery.bench.algorithms.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Gap;
import org.chancery.bench.algorithms.Kind;
import org.chancery.bench.algorithms.Operation;
import org.chancery.bench.algorithms.Pace;
import org.chancery.bench.algorithms.Pairing;
import org.chancery.bench.algorithms.Setting;
import org.chancery.bench.algorithms.Size;
import org.chancery.bench.algorithms.Spread;
import org.chancery.bench.algorithms.Timing;
import org.chancery.keys.Standing;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportTest {
    private static final String TOKEN = "=a|<b>&\"c";

    /** Made-up figures. */
    private static final Findings FINDINGS = new Findings(
            new Setting(Pace.QUICK, "a specimen processor", 2, "Linux", "Java", 0, List.of(TOKEN)),
            List.of(
                    signing("ML-DSA-44", Timing.SOFTWARE, new Spread(1000, 50.0, 900, 1100, 3, 120)),
                    signing("ML-DSA-44", TOKEN, new Spread(100, 1.0, 100, 101, 3, 1200)),
                    signing("SLH-DSA-SHA2-128s", Timing.SOFTWARE, new Spread(1e7, null, 1e7, 1e7, 1, 1))),
            List.of(new Gap("Falcon-512", TOKEN, null), new Gap("ML-DSA-87", TOKEN, "CKR_DEVICE_ERROR")),
            List.of(
                    new Size("ML-DSA-44", Kind.CATALOGUE, Standing.STANDARD, 1312, 2420, 4400),
                    new Size("X25519", Kind.KEM, null, 32, 32, null)),
            List.of(new Pairing("ML-DSA-44", "ML-DSA-44", 4391, 7422)));

    @TempDir
    static Path folder;

    @BeforeAll
    static void write() throws IOException {
        ReportFolder.write(FINDINGS, folder);
    }

    @Test
    void aTimeStandsWithItsSpreadOrSaysThatItHasNone() {
        List<List<String>> rows = table("Signatures in software").rows();

        assertThat(rows).extracting(row -> row.get(2)).containsExactly("Sign", "1 ms ±5%", "10 s once");
    }

    @Test
    void aTimeIsRoundedBeforeItsUnitIsChosen() {
        assertThat(Stream.of(0.5, 74.04, 999.4, 999.6, 15_396.0, 999_999.0).map(Figures::time))
                .containsExactly("0.5 µs", "74 µs", "999 µs", "1 ms", "15.4 ms", "1 s");
    }

    @Test
    void whatATokenLacksIsToldFromWhatItFailsAt() {
        Table table = table("Signatures on " + TOKEN);

        assertThat(table.rows().getFirst()).doesNotContain("Verify");
        assertThat(table.notes()).containsExactly("ML-DSA-87 FAILED: CKR_DEVICE_ERROR", "It lacks Falcon-512.");
    }

    @Test
    void onlyWhatWasMeasuredStandsBesideThePublishedFigures() {
        assertThat(table("Beside Lepstra's sizes, in bytes").rows())
                .hasSize(2)
                .endsWith(List.of("Certificate, Dilithium2", "ML-DSA-44", "4,380", "4,400", "+20"));
        assertThat(table("Beside Lepstra's times").rows())
                .hasSize(2)
                .endsWith(List.of("Sign, Dilithium2", "ML-DSA-44", "563 µs", "1 ms ±5%", "1.78"));
    }

    @Test
    void aSpreadsheetGetsPlainNumbersAndNoFormula() throws IOException {
        assertThat(Files.readAllLines(folder.resolve("times.csv")))
                .endsWith(
                        "\"ML-DSA-44\",\"'=a|<b>&\"\"c\",\"sign\",100.000,1.000,100.000,101.000,3,1200,50.000,2.000",
                        "\"SLH-DSA-SHA2-128s\",\"software\",\"sign\",10000000.000,\"\",10000000.000,10000000.000,1,1,50.000,200000.000");
        assertThat(folder.resolve("pairings.csv")).content().contains("\"ML-DSA-44\",\"ML-DSA-44\",4391,7422");
        assertThat(folder.resolve("gaps.csv"))
                .content()
                .containsSubsequence("Falcon-512", "lacking", "ML-DSA-87", "failed");
    }

    @Test
    void thePageShowsEveryChartAndATokensNameStaysText() throws IOException {
        assertThat(folder.resolve("README.md"))
                .content()
                .contains("(sign.svg)", "(sizes.svg)", "(pairings.svg)", "(times.csv)", "| ML-DSA-44 | 7,422 |")
                .contains("## Signatures on =a\\|\\<b\\>\\&\"c")
                .doesNotContain("verify.svg");
    }

    @Test
    void theChartsAreWellFormed() throws Exception {
        assertThat(elements("sign.svg", "text"))
                .extracting(Element::getTextContent)
                .contains(TOKEN, "100 µs");
        assertThat(elements("sizes.svg", "text"))
                .extracting(Element::getTextContent)
                .contains("ciphertext", "2,420");
        assertThat(elements("pairings.svg", "text"))
                .extracting(Element::getTextContent)
                .contains("7.4");
    }

    @Test
    void eachPowerOfTenTakesTheSameRoom() throws Exception {
        // The first two are the legend's.
        List<Double> x = elements("sign.svg", "circle").stream()
                .skip(2)
                .map(circle -> Double.valueOf(circle.getAttribute("cx")))
                .toList();

        assertThat(x.get(0) - x.get(1)).isPositive().isCloseTo((x.get(2) - x.get(0)) / 4, within(0.2));
    }

    private static Timing signing(String algorithm, String place, Spread spread) {
        return new Timing(
                "",
                spread.mean(),
                "µs",
                50,
                "µs",
                spread.mean() / 50,
                algorithm,
                Kind.CATALOGUE,
                Operation.SIGN,
                place,
                spread);
    }

    private static Table table(String title) {
        return Tables.of(FINDINGS).stream()
                .filter(table -> table.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static List<Element> elements(String file, String name) throws Exception {
        NodeList found = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(file).toFile())
                .getElementsByTagNameNS("http://www.w3.org/2000/svg", name);
        return IntStream.range(0, found.getLength())
                .mapToObj(at -> (Element) found.item(at))
                .toList();
    }
}
