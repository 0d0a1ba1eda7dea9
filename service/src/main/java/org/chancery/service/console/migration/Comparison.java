package org.chancery.service.console.migration;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.chancery.icao.internal.plan.Forecast;
import org.chancery.icao.internal.plan.ReadCost;
import org.chancery.icao.internal.plan.Rehearsal;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Text;

/** A rehearsal of every mode, as it is drawn. */
public record Comparison(Rehearsal rehearsal) {
    private static final List<String> SECURITY_OBJECTS =
            List.of(ElementaryFile.SOD.toString(), ElementaryFile.SOD2.toString());
    private static final int USUAL_BIT_RATE = 424;

    public static String holds(Mode mode) {
        return switch (mode) {
            case CLASSICAL -> "One classical signature, as today.";
            case POST_QUANTUM -> "One post-quantum signature, under the linked CSCA.";
            case HYBRID_1 -> "One EF.SOD with a signer of each kind.";
            case HYBRID_2 -> "A classical EF.SOD, and a post-quantum one beside it.";
        };
    }

    public static String todaysReader(Forecast forecast) {
        return switch (forecast.todaysReader()) {
            case ACCEPTS -> "Accepts it";
            case MAY_REFUSE -> "May refuse it";
            case NEEDS_UPGRADE -> "Must be upgraded";
        };
    }

    /** Of EF.SOD and any EF.SOD2. */
    public static int signedBytes(Forecast forecast) {
        return bytes(forecast, SECURITY_OBJECTS::contains);
    }

    public static String readTime(Forecast forecast) {
        return String.format(Locale.ROOT, "%.1f s", usualTime(forecast).totalMillis() / 1000.0);
    }

    /** The classical chain and the post-quantum one, of which the modes are made. */
    public List<Forecast.Chain> chains() {
        return rehearsal.forecasts().getLast().chains();
    }

    public Chart sizes() {
        return Chart.of(
                "Size of the security objects, in bytes",
                modes(),
                series("Signatures", Comparison::signatureBytes),
                series("Signers' certificates", Comparison::certificateBytes),
                series(
                        "Hashes and the rest",
                        forecast -> signedBytes(forecast) - signatureBytes(forecast) - certificateBytes(forecast)));
    }

    public Chart fit() {
        String face = ElementaryFile.DG2.toString();
        return Chart.of(
                        "Room taken on the chip, in bytes",
                        modes(),
                        series("Portrait", forecast -> bytes(forecast, face::equals)),
                        series("Security objects", Comparison::signedBytes),
                        series(
                                "Other files",
                                forecast -> bytes(forecast, name -> !name.equals(face)) - signedBytes(forecast)))
                .withLimit("Capacity", rehearsal.capacityBytes());
    }

    public Chart reading() {
        return Chart.of(
                "Estimated read time at " + USUAL_BIT_RATE + " kbit/s, in seconds",
                modes(),
                series("On the air", forecast -> usualTime(forecast).airMillis() / 1000.0),
                series(
                        "Assumed for chip and reader",
                        forecast -> (usualTime(forecast).totalMillis()
                                        - usualTime(forecast).airMillis())
                                / 1000.0));
    }

    public Chart readingByBitRate() {
        List<String> rates = rehearsal.forecasts().getFirst().reading().times().stream()
                .map(time -> time.kilobitsPerSecond() + " kbit/s")
                .toList();
        Chart.Series[] modes = rehearsal.forecasts().stream()
                .map(forecast -> new Chart.Series(
                        Text.label(forecast.mode()),
                        forecast.reading().times().stream()
                                .map(time -> time.totalMillis() / 1000.0)
                                .toList()))
                .toArray(Chart.Series[]::new);
        return Chart.of("Estimated read time by bit rate, in seconds", rates, modes);
    }

    private List<String> modes() {
        return rehearsal.forecasts().stream()
                .map(forecast -> Text.label(forecast.mode()))
                .toList();
    }

    private Chart.Series series(String name, ToDoubleFunction<Forecast> figure) {
        return new Chart.Series(
                name, rehearsal.forecasts().stream().map(figure::applyAsDouble).toList());
    }

    private static int signatureBytes(Forecast forecast) {
        return forecast.chains().stream()
                .mapToInt(chain -> chain.ds().signatureBytes())
                .sum();
    }

    private static int certificateBytes(Forecast forecast) {
        return forecast.chains().stream()
                .mapToInt(chain -> chain.ds().certificateBytes())
                .sum();
    }

    private static int bytes(Forecast forecast, Predicate<String> files) {
        return forecast.files().stream()
                .filter(file -> files.test(file.name()))
                .mapToInt(Forecast.FileSize::bytes)
                .sum();
    }

    private static ReadCost.Time usualTime(Forecast forecast) {
        return forecast.reading().times().stream()
                .filter(time -> time.kilobitsPerSecond() == USUAL_BIT_RATE)
                .findFirst()
                .orElseThrow();
    }
}
