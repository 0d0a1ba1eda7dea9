package org.chancery.icao.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.ldif.LdifEntry;
import org.chancery.icao.ldif.LdifReader;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;

/** Lint beside ICAO's own findings on the DS certificates that its PKD marks as non-conformant, and on their CSCAs. */
class IcaoFindingsTest {
    /** ICAO's codes, less the severity and the certificate that they are about, and the rules that ask the same. */
    private static final Map<String, String> RULES = Map.ofEntries(
            Map.entry("BAC.15", "basic-constraints.presence"),
            Map.entry("BAC.25", "basic-constraints.path-length"),
            Map.entry("BKU.19", "key-usage.criticality"),
            Map.entry("BKU.20", "key-usage.value"),
            Map.entry("CDP.14", "distribution-points.presence"),
            Map.entry("DTL.14", "document-type.presence"),
            Map.entry("EXT.22", "extension.default-value"),
            Map.entry("IAN.14", "issuer-alt-name.presence"),
            Map.entry("IAN.69", "alt-name.state-of-country"),
            Map.entry("ISS.34", "name.common-name"),
            Map.entry("SAN.14", "subject-alt-name.presence"),
            Map.entry("SAN.69", "alt-name.state-of-country"),
            Map.entry("SIG.42", "algorithm.hash"),
            Map.entry("SUB.11", "name.string-type"),
            Map.entry("SUB.34", "name.common-name"));

    private static final List<Certificate> CSCAS =
            MasterList.read(PublicData.bytes("masterlists/icao-2025-04-01.ml")).certificates();

    /** Each finding is a certificate and a rule, such as {@code DS | `algorithm.hash`}. */
    private record Judged(Set<String> byIcao, Set<String> byLint) {}

    @Test
    void theManualGivesEachAgreementAndEachDifference() throws IOException {
        List<Judged> all = judged();
        var findings = new TreeSet<String>();
        all.forEach(judged -> findings.addAll(Stream.concat(judged.byIcao().stream(), judged.byLint().stream())
                .toList()));

        List<String> rows = findings.stream()
                .map(finding -> "| %s | %d | %d | %d |"
                        .formatted(
                                finding,
                                count(all, finding, true, true),
                                count(all, finding, true, false),
                                count(all, finding, false, true)))
                .toList();

        assertThat(all).hasSize(428).allMatch(judged -> !Collections.disjoint(judged.byIcao(), judged.byLint()));
        assertThat(Files.readAllLines(Checkout.root().resolve("docs/lint-and-icao.md")))
                .filteredOn(line -> line.matches("\\| (DS|CSCA) \\| `.*"))
                .map(line -> line.replaceFirst("[^|]*\\|$", ""))
                .containsExactlyInAnyOrderElementsOf(rows);
    }

    private static long count(List<Judged> all, String finding, boolean byIcao, boolean byLint) {
        return all.stream()
                .filter(judged -> judged.byIcao().contains(finding) == byIcao
                        && judged.byLint().contains(finding) == byLint)
                .count();
    }

    private static List<Judged> judged() throws IOException {
        var reader = new LdifReader(new ByteArrayInputStream(PublicData.bytes("pkd/nonconformant-ds-excerpt.ldif")));
        var all = new ArrayList<Judged>();
        for (Optional<LdifEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            for (byte[] object : entry.get().signedObjects()) {
                all.add(new Judged(byIcao(entry.get()), byLint(Certificate.read(object))));
            }
        }
        return all;
    }

    private static Set<String> byIcao(LdifEntry entry) {
        return entry.attributes().stream()
                .filter(attribute -> attribute.name().equals("pkdconformancecode"))
                .map(attribute -> new String(attribute.value(), UTF_8).strip().split("[:.]", 3))
                .map(code -> finding(code[1].replace("DSC", "DS"), Objects.requireNonNull(RULES.get(code[2]), code[2])))
                .collect(Collectors.toSet());
    }

    /** Errors only. The CSCA is the self-signed certificate of the key that signed the DS's. */
    private static Set<String> byLint(Certificate ds) {
        Certificate csca = CSCAS.stream()
                .filter(candidate -> candidate.subject().equals(ds.issuer()))
                .filter(candidate -> ds.verify(candidate.key()).isValid())
                .min(Comparator.comparing(Certificate::kind))
                .orElseThrow();
        return Stream.concat(errors("DS", ds), errors("CSCA", csca)).collect(Collectors.toSet());
    }

    private static Stream<String> errors(String whose, Certificate certificate) {
        return Lint.certificate(certificate, certificate.kind()).stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding(whose, finding.rule()));
    }

    private static String finding(String whose, String rule) {
        return whose + " | `" + rule + "`";
    }
}
