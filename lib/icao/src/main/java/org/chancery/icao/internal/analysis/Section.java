package org.chancery.icao.internal.analysis;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** One part of an analysis, as rows for a table or a spreadsheet. */
record Section(String name, String title, List<Row> rows) {
    record Row(String name, int count, String detail) {}

    static List<Section> of(Analysis analysis) {
        Analysis.Exposure exposure = analysis.exposure();
        var totals = List.of(
                new Analysis.Count("certificates", analysis.certificates()),
                new Analysis.Count("distinct certificates", analysis.distinctCertificates()),
                new Analysis.Count("countries", analysis.countries().size()));
        return List.of(
                counts("total", "Totals", totals),
                counts("role", "Roles", analysis.roles()),
                new Section(
                        "country",
                        "Certificates by country",
                        analysis.countries().stream().map(Section::country).toList()),
                counts("key", "Keys", analysis.keys()),
                counts("signature", "Signature algorithms", analysis.signatureAlgorithms()),
                counts("hash", "Hashes", analysis.hashes()),
                counts("finding", "Certificates that break each lint rule", analysis.findings()),
                new Section(
                        "chain",
                        "Chains of links, with the number of keys",
                        analysis.chains().stream().map(Section::chain).toList()),
                new Section(
                        "exposure-" + exposure.year(),
                        "Classical CSCA keys that are valid in " + exposure.year(),
                        exposure.states().stream().map(Section::exposed).toList()),
                counts("exposed-states", "States with a valid classical CSCA, by year", exposure.statesByYear()));
    }

    private static Section counts(String name, String title, List<Analysis.Count> counts) {
        return new Section(
                name,
                title,
                counts.stream()
                        .map(count -> new Row(count.name(), count.count(), ""))
                        .toList());
    }

    private static Row country(Analysis.Country country) {
        String signers = country.signers() == 0 ? "" : ", signers " + country.signers();
        return new Row(
                country.country(),
                country.total(),
                "self-signed " + country.selfSigned() + ", links " + country.links() + signers);
    }

    /** An arrow stands where the key before has linked the next, and a comma where they are joined some other way. */
    private static Row chain(Analysis.Chain chain) {
        var text = new StringBuilder();
        List<Analysis.Generation> keys = chain.keys();
        for (int i = 0; i < keys.size(); i++) {
            Analysis.Generation key = keys.get(i);
            if (i > 0) {
                text.append(key.linkedFrom().contains(keys.get(i - 1).keyIdentifier()) ? " > " : ", ");
            }
            text.append(Exposures.yearOf(key.notBefore()))
                    .append(' ')
                    .append(key.key().replace("EC explicit ", ""));
        }
        return new Row(chain.country(), keys.size(), text.toString());
    }

    private static Row exposed(Analysis.ExposedState state) {
        String beside = state.postQuantumKeys() == 0 ? "" : ", post-quantum keys " + state.postQuantumKeys();
        return new Row(
                state.country(),
                state.classicalKeys(),
                "until " + LocalDate.ofInstant(state.until(), ZoneOffset.UTC) + beside);
    }
}
