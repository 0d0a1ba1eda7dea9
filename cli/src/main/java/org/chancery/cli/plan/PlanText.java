package org.chancery.cli.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Plans;
import org.chancery.client.Plans.Chain;
import org.chancery.client.Plans.FileSize;
import org.chancery.client.Plans.Forecast;
import org.chancery.client.Plans.Rate;
import org.chancery.client.Plans.Rehearsal;
import org.chancery.client.Plans.Time;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.VaultFile;

/** A rehearsal for people: one road in detail, or several in one table. */
final class PlanText {
    private static final int USUAL_BIT_RATE = 424;

    private final Output output;
    private final Rehearsal rehearsal;

    PlanText(Output output, Rehearsal rehearsal) {
        this.output = output;
        this.rehearsal = rehearsal;
    }

    void print(boolean measured) {
        output.line("The chip %s holds %s bytes. The portrait takes %s, and a reader asks for %s at a time."
                .formatted(
                        rehearsal.chip(),
                        number(rehearsal.capacityBytes()),
                        number(rehearsal.portraitBytes()),
                        number(rehearsal.blockSize())));
        output.line("");
        if (rehearsal.forecasts().size() == 1) {
            detail(rehearsal.forecasts().getFirst(), measured);
        } else {
            comparison(measured);
        }
        if (!measured) {
            output.note("For the signing rate, name an HSM with --vault FILE, or ask a service with --installation.");
        }
    }

    private void comparison(boolean measured) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of(
                "Mode",
                "CSCA",
                "DS",
                "CSCA cert",
                "DS cert",
                "EF.SOD",
                "Spare",
                "APDUs",
                "Read",
                "Docs/s",
                "Standing",
                "Today's reader"));
        for (Forecast forecast : rehearsal.forecasts()) {
            rows.add(row(forecast));
            for (Chain second : forecast.chains().subList(1, forecast.chains().size())) {
                List<String> more = new ArrayList<>(List.of("  and"));
                more.addAll(cells(second));
                more.add(size(forecast, ElementaryFile.SOD2));
                more.addAll(Collections.nCopies(rows.getFirst().size() - more.size(), ""));
                rows.add(more);
            }
        }
        output.table(rows);
        output.line("");
        output.line("Sizes are in bytes. Spare is the room left on the chip. Read is an estimate, at " + USUAL_BIT_RATE
                + " kbit/s.");
        if (measured) {
            output.line(
                    "Docs/s counts bare signatures. A dash: no vault has the algorithm. A star: in a software vault.");
        }
    }

    private static List<String> row(Forecast forecast) {
        Time time = forecast.reading().times().stream()
                .filter(at -> at.kilobitsPerSecond() == USUAL_BIT_RATE)
                .findFirst()
                .orElseThrow();
        List<String> row = new ArrayList<>(List.of(forecast.mode()));
        row.addAll(cells(forecast.chains().getFirst()));
        row.addAll(List.of(
                size(forecast, ElementaryFile.SOD),
                forecast.fit().fits() ? number(forecast.fit().spareBytes()) : "TOO LARGE",
                number(forecast.reading().apdus()),
                seconds(time.totalMillis()),
                documentsPerSecond(forecast),
                forecast.standing(),
                forecast.todaysReader().replace('-', ' ')));
        return row;
    }

    private static List<String> cells(Chain chain) {
        return List.of(
                chain.csca().algorithm(),
                chain.ds().algorithm(),
                number(chain.csca().certificateBytes()),
                number(chain.ds().certificateBytes()));
    }

    private void detail(Forecast forecast, boolean measured) {
        output.line("Mode %s. Standing: %s. Post-quantum from the CSCA to EF.SOD: %s. Today's reader: %s."
                .formatted(
                        forecast.mode(),
                        forecast.standing(),
                        forecast.postQuantum() ? "yes" : "no",
                        forecast.todaysReader().replace('-', ' ')));
        table(
                List.of("Key", "Algorithm", "Standing", "Public key", "Signature", "Certificate"),
                forecast.chains().stream()
                        .flatMap(chain -> Stream.of(row("CSCA", chain.csca()), row("DS", chain.ds()))));
        table(
                List.of("File", "Bytes"),
                forecast.files().stream().map(file -> List.of(file.name(), number(file.bytes()))));
        output.line("");
        output.line(fit(forecast));
        output.line("");
        output.line("Reading it under %s takes %s APDUs, with %s bytes sent and %s received."
                .formatted(
                        forecast.reading().protocol().toUpperCase(Locale.ROOT),
                        number(forecast.reading().apdus()),
                        number(forecast.reading().bytesSent()),
                        number(forecast.reading().bytesReceived())));
        table(
                List.of("kbit/s", "On the air", "Estimate in all"),
                forecast.reading().times().stream()
                        .map(time -> List.of(
                                number(time.kilobitsPerSecond()),
                                seconds(time.airMillis()),
                                seconds(time.totalMillis()))));
        if (measured) {
            output.line("");
            forecast.chains().forEach(chain -> output.line(rate(chain)));
        }
    }

    private static String fit(Forecast forecast) {
        String verdict = forecast.fit().fits()
                ? "It fits, with " + number(forecast.fit().spareBytes()) + " bytes to spare."
                : "It DOES NOT FIT: " + forecast.fit().excess() + ".";
        return verdict
                + (forecast.fit().largestPortrait() == 0
                        ? " No portrait would."
                        : " The portrait may have up to "
                                + number(forecast.fit().largestPortrait()) + " bytes.");
    }

    private static String rate(Chain chain) {
        Rate rate = chain.rate();
        if (rate == null) {
            return "No vault at hand signs with " + chain.ds().algorithm() + ".";
        }
        return "%s: %s signatures a second in %s (%s), from %s signatures on %d threads."
                .formatted(
                        chain.ds().algorithm(),
                        perSecond(rate.perSecond()),
                        String.join(" and ", rate.vaults().stream().distinct().toList()),
                        rate.kind(),
                        number(rate.signatures()),
                        rate.threads());
    }

    private void table(List<String> heading, Stream<List<String>> rows) {
        output.line("");
        output.table(Stream.concat(Stream.of(heading), rows).toList());
    }

    private static List<String> row(String role, Plans.Key key) {
        return List.of(
                role,
                key.algorithm(),
                key.standing(),
                number(key.publicKeyBytes()),
                number(key.signatureBytes()),
                number(key.certificateBytes()));
    }

    private static String size(Forecast forecast, ElementaryFile wanted) {
        return forecast.files().stream()
                .filter(file -> file.name().equals(wanted.toString()))
                .map(FileSize::bytes)
                .map(PlanText::number)
                .findFirst()
                .orElse("");
    }

    private static String documentsPerSecond(Forecast forecast) {
        Double rate = forecast.documentsPerSecond();
        boolean software = forecast.chains().stream()
                .flatMap(chain -> Stream.ofNullable(chain.rate()))
                .anyMatch(measured -> measured.kind().equals(VaultFile.Kind.SOFTWARE.toString()));
        return rate == null ? "-" : perSecond(rate) + (software ? "*" : "");
    }

    private static String perSecond(double rate) {
        return String.format(Locale.ROOT, rate < 100 ? "%.1f" : "%,.0f", rate);
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
