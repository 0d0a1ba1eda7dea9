package org.chancery.cli.chip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.agent.chip.Password;
import org.chancery.cli.terminal.Secrets;
import org.chancery.icao.mrz.Mrz;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The ways to give what is printed on a document and opens its chip. */
final class PasswordOptions {
    private static final String WAYS = "--mrz, --mrz-file, --can, or --number with --birth and --expiry";
    private static final int LONGEST_FILE = 1024;
    private static final int TD2_LINE = 36;
    private static final int TD3_LINE = 44;

    @Option(names = "--mrz", paramLabel = "TEXT", description = "The MRZ, or the second of its two lines.")
    private @Nullable String mrz;

    @Option(names = "--mrz-file", paramLabel = "FILE", description = "The same, from a file.")
    private @Nullable Path mrzFile;

    @Option(names = "--can", paramLabel = "DIGITS", description = "The card access number.")
    private @Nullable String can;

    @Option(names = "--number", paramLabel = "TEXT", description = "The document number, with --birth and --expiry.")
    private @Nullable String number;

    @Option(names = "--birth", paramLabel = "DATE", description = "As 1974-08-12, or as in the MRZ: 740812.")
    private @Nullable String birth;

    @Option(names = "--expiry", paramLabel = "DATE", description = "Likewise.")
    private @Nullable String expiry;

    /** The password, with the printed MRZ if all of it was given. */
    record Given(Password password, Optional<Mrz> printed) {}

    /** Asks on the terminal if no option was given. */
    Given given() throws IOException {
        boolean fields = Stream.of(number, birth, expiry).anyMatch(Objects::nonNull);
        if (Stream.of(mrz, mrzFile, can).filter(Objects::nonNull).count() + (fields ? 1 : 0) > 1) {
            throw new IllegalArgumentException("give only one of " + WAYS);
        }
        if (can != null) {
            return can(can);
        }
        if (fields) {
            return fields();
        }
        if (mrzFile != null) {
            return zone(read(mrzFile));
        }
        return mrz != null ? zone(mrz) : asked();
    }

    private static Given asked() {
        String typed = Secrets.terminal(WAYS).readLine("The CAN, or the MRZ on one line: ");
        String text = compact(Objects.requireNonNullElse(typed, ""));
        return text.matches("[0-9]+") ? can(text) : zone(text);
    }

    private static Given can(String digits) {
        return new Given(new Password.Can(compact(digits)), Optional.empty());
    }

    private Given fields() {
        if (number == null || birth == null || expiry == null) {
            throw new IllegalArgumentException("--number, --birth and --expiry go together");
        }
        return new Given(
                new Password.MrzKey(compact(number), date(birth, "--birth"), date(expiry, "--expiry")),
                Optional.empty());
    }

    private static String date(String typed, String option) {
        String date = compact(typed).replaceFirst("^[0-9]{2}([0-9]{2})-([0-9]{2})-([0-9]{2})$", "$1$2$3");
        if (!date.matches("[0-9<]{6}")) {
            throw new IllegalArgumentException(option + " takes a date such as 1974-08-12, or 740812 as in the MRZ");
        }
        return date;
    }

    private static Given zone(String typed) {
        String text = compact(typed);
        boolean secondLine = text.length() == TD2_LINE || text.length() == TD3_LINE;
        Mrz zone = Mrz.parse(secondLine ? "<".repeat(text.length()) + text : text);
        if (!zone.hasRightCheckDigits()) {
            throw new IllegalArgumentException("a check digit of the MRZ does not match: look for a slip, such as O for"
                    + " 0. If the document is printed so, give --number, --birth and --expiry");
        }
        return new Given(Password.of(zone), secondLine ? Optional.empty() : Optional.of(zone));
    }

    private static String read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(LONGEST_FILE), StandardCharsets.UTF_8);
        }
    }

    private static String compact(String typed) {
        return typed.replaceAll("[\\s\\uFEFF]", "").toUpperCase(Locale.ROOT);
    }
}
