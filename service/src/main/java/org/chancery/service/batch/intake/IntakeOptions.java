package org.chancery.service.batch.intake;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.intake.BatchFile;
import org.chancery.intake.DateOrder;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.batch.Priority;

/**
 * What a sender may choose for a batch. What is empty is left to the facility and the dated rules.
 *
 * @param skipBadRows whether the good rows are taken although others have errors
 */
public record IntakeOptions(
        boolean skipBadRows,
        Priority priority,
        Optional<ChipCapacity> chip,
        Optional<ChipAccess> access,
        Optional<FaceEncoding> faceEncoding,
        Optional<LdsVersion> lds,
        BatchFile.Options reading) {
    /** They are the command line's too, so that a message can name an option to either. */
    public static final List<String> NAMES = List.of(
            "bad-rows", "priority", "chip", "access", "face-encoding", "lds", "date-order", "births-from", "encoding");

    /** Throws a {@link Problem} that names the option at fault. A misspelt one is never passed over. */
    public static IntakeOptions parse(Map<String, String> byName) {
        for (String name : byName.keySet()) {
            if (!NAMES.contains(name)) {
                throw Problem.invalid(name, "is not an option; the options are " + String.join(", ", NAMES));
            }
        }
        var given = new Given(byName);
        DateOrder order = given.read("date-order", IntakeOptions::dateOrder).orElse(null);
        Integer births = given.read("births-from", IntakeOptions::year).orElse(null);
        Charset encoding = given.read("encoding", IntakeOptions::encoding).orElse(null);
        return new IntakeOptions(
                given.read("bad-rows", IntakeOptions::skips).orElse(false),
                given.read("priority", IntakeOptions::priority).orElse(Priority.NORMAL),
                given.read("chip", ChipCapacity::parse),
                given.read("access", ChipAccess::named),
                given.read("face-encoding", FaceEncoding::named),
                given.read("lds", LdsVersion::named),
                Problem.inField("births-from", () -> new BatchFile.Options(order, births, encoding)));
    }

    /** Refuses an option that this format would leave without effect. */
    void requireUseFor(Format format) {
        if (format != Format.ZIP && !reading.equals(BatchFile.Options.NONE)) {
            throw Problem.invalid(
                    "format", "date-order, births-from and encoding are for CSV; NDJSON is UTF-8 with ISO dates");
        }
        if (faceEncoding.isPresent() && (format == Format.DATA_GROUPS || format == Format.HASHES)) {
            throw Problem.invalid("face-encoding", "is for portraits; a ready-made DG2 is never altered");
        }
        if (format == Format.HASHES && (lds.isPresent() || access.isPresent())) {
            throw Problem.invalid(
                    lds.isPresent() ? "lds" : "access", "is not for hashes, whose lines may each have an ldsVersion");
        }
    }

    private record Given(Map<String, String> byName) {
        <T> Optional<T> read(String name, Function<String, T> reader) {
            return Optional.ofNullable(byName.get(name)).map(text -> Problem.inField(name, () -> reader.apply(text)));
        }
    }

    private static boolean skips(String word) {
        if (!word.matches("skip|refuse")) {
            throw new IllegalArgumentException("must be refuse (all or nothing) or skip");
        }
        return word.equals("skip");
    }

    private static Priority priority(String word) {
        return Words.parse(Priority.class, word)
                .orElseThrow(() -> new IllegalArgumentException("must be low, normal or urgent"));
    }

    private static DateOrder dateOrder(String word) {
        if (!word.matches("(?i)dmy|mdy|ymd")) {
            throw new IllegalArgumentException("must be dmy, mdy or ymd");
        }
        return DateOrder.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static int year(String digits) {
        if (!digits.matches("[0-9]{4}")) {
            throw new IllegalArgumentException("must be a year such as 1930");
        }
        return Integer.parseInt(digits);
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("must be an encoding such as UTF-8 or windows-1250", e);
        }
    }
}
