package org.chancery.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.chancery.icao.mrz.Mrz;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzTest {
    private static final String LOG = """
            #9\tINITED cov: 2710 ft: 4173 corp: 6/1974b exec/s: 0 rss: 599Mb
            #1024\tpulse  cov: 2961 ft: 9881 corp: 225/68Kb lim: 466 exec/s: 46 rss: 477Mb
            """;

    @Test
    void theTargetsShareAnHourUnlessToldOtherwise() {
        Fuzz.Plan all = Fuzz.Plan.parse(List.of());
        Fuzz.Plan one = Fuzz.Plan.parse(List.of("data-group", "--minutes", "0.5"));

        assertThat(all.targets().stream().map(all::timeOf).reduce(Duration.ZERO, Duration::plus))
                .isBetween(Duration.ofMinutes(60), Duration.ofMinutes(61));
        assertThat(one.timeOf(Targets.DATA_GROUP)).hasSeconds(30);
    }

    @ParameterizedTest
    @CsvSource({"--minutes, above zero", "--minutes=0, above zero", "--hours, only --minutes", "mzr, no target mzr"})
    void aSlipIsNamed(String argument, String words) {
        assertThatThrownBy(() -> Fuzz.Plan.parse(List.of(argument))).hasMessageContaining(words);
    }

    @Test
    void onlyARunThatEndedOfItselfWithoutAFindingIsClean() {
        String whole = LOG + "Done 1787 runs in 37 second(s)\nstat::number_of_executed_units: 1787\n";

        assertThat(tally(whole, List.of()).clean()).isTrue();
        assertThat(tally(whole, List.of()).row()).containsPattern("csv +1,787 +2,961 +0 +0 +0$");
        assertThat(tally(whole, List.of(Path.of("crash"))).clean()).isFalse();
        assertThat(tally(LOG, List.of()).clean()).isFalse();
    }

    @Test
    void onlyTheDocumentedRefusalIsLetThrough() throws IOException {
        assertThat(unlessRefused(IllegalArgumentException.class, () -> Mrz.parse("")))
                .isEmpty();
        assertThatThrownBy(() -> unlessRefused(IllegalArgumentException.class, () -> Integer.valueOf("x")))
                .isInstanceOf(NumberFormatException.class);
    }

    @Test
    @Tag("slow")
    void jazzerTracesTheseClassesAndGrowsACorpus(@TempDir Path checkout) throws IOException, InterruptedException {
        Tally tally = new Campaign(Targets.MRZ, checkout).run(Duration.ofSeconds(3));

        assertThat(tally.clean()).isTrue();
        assertThat(tally.edges()).isGreaterThan(100);
        assertThat(checkout.resolve(".chancery/fuzz/mrz/corpus")).isNotEmptyDirectory();
    }

    private static Tally tally(String log, List<Path> findings) {
        return Tally.of(Targets.CSV, log, Duration.ZERO, Duration.ZERO, findings);
    }
}
