package org.chancery.icao.lint;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.icao.cms.MasterList;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LintTest {
    private static final List<Rule.Heading> RULES = RuleBook.HEADINGS;

    static List<Breach> breaches() {
        return Stream.of(CertificateBreaches.all(), ListBreaches.all(), DocumentBreaches.all())
                .flatMap(List::stream)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("breaches")
    void aBreachBreaksJustItsRule(Breach breach) {
        assertThat(breach.findings().get()).extracting(Finding::rule).containsExactly(breach.rule());
    }

    @Test
    void eachRuleHasANameOfItsOwnAndABreach() {
        assertThat(RULES)
                .map(Rule.Heading::name)
                .doesNotHaveDuplicates()
                .hasSameElementsAs(breaches().stream().map(Breach::rule).toList());
    }

    @Test
    void theManualListsEachRuleWithItsSeverityAndCitation() throws IOException {
        assertThat(Files.readAllLines(Checkout.root().resolve("docs/lint.md")))
                .filteredOn(line -> line.matches("\\| `[a-z-]+\\.[a-z-]+` \\|.*"))
                .map(line -> List.of(line.split(" *\\| *")).subList(1, 4))
                .containsExactlyInAnyOrderElementsOf(RULES.stream()
                        .map(rule ->
                                List.of("`" + rule.name() + "`", rule.severity().toString(), rule.citation()))
                        .toList());
    }

    @Test
    void theManualNamesTheRulesThatCannotBeWaived() throws IOException {
        String manual = Files.readString(Checkout.root().resolve("docs/lint.md"));

        assertThat(Lint.ruleNames()).containsAll(RuleBook.NEVER_WAIVED);
        assertThat(manual.substring(manual.indexOf("cannot be waived"), manual.indexOf("## All objects")))
                .contains(RuleBook.NEVER_WAIVED.stream()
                        .map(rule -> "`" + rule + "`")
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "certs/de-csca-07.cer",
                "certs/de-link-2016.cer",
                "certs/ca-csca-2017.cer",
                "certs/id-link-2020.cer",
                "crls/jp-2019-06-18.crl",
                "masterlists/de-2026-05-28.ml",
                "masterlists/icao-2025-04-01.ml"
            })
    void aConformantStatesFileHasNoFindings(String file) {
        assertThat(FileLint.of(PublicData.bytes(file)).findings()).isEmpty();
    }

    @Test
    void theGermanListsMembersHaveTheFaultsThatOtherSoftwareCounted() {
        Map<String, Long> counts =
                MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml")).certificates().stream()
                        .flatMap(member -> Lint.certificate(member, member.kind()).stream())
                        .collect(groupingBy(Finding::rule, counting()));

        assertThat(counts)
                .containsEntry("subject-alt-name.presence", 155L)
                .containsEntry("distribution-points.presence", 147L)
                .containsEntry("key-use.presence", 118L)
                .containsEntry("algorithm.hash", 34L)
                .containsEntry("basic-constraints.path-length", 32L)
                .containsEntry("basic-constraints.ca", 7L)
                .containsEntry("key.explicit-curve", 4L)
                .containsEntry("certificate.serial-positive", 2L);
    }
}
