package org.chancery.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Pkd;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.x509.Certificate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pkd deviation} commands. */
@Command(name = "deviation", description = "Tell other states which of this state's documents are faulty.")
final class DeviationCommand {
    @Command(
            description =
                    "Request a deviation list with one more deviation. It covers the documents that meet every selector.")
    void add(
            @Parameters(
                            paramLabel = "TYPE",
                            completionCandidates = Types.class,
                            description = "One of: ${COMPLETION-CANDIDATES}.")
                    String type,
            @Option(
                            names = "--part",
                            paramLabel = "NAME",
                            description = "The file or field at fault, such as DG2 or dateOfBirth.")
                    @Nullable
                    String part,
            @Option(names = "--text", paramLabel = "WORDS", description = "What is wrong, for people.") @Nullable
                    String text,
            @Option(
                            names = "--ds",
                            paramLabel = "CERTIFICATE",
                            description = "The DS, as a certificate file or its SHA-256 fingerprint.")
                    @Nullable
                    String ds,
            @Option(names = "--code", paramLabel = "CODE", description = "The MRZ document code, such as P or PP.")
                    @Nullable
                    String code,
            @Option(names = "--from", paramLabel = "DATE", description = "The first day of issue, as YYYY-MM-DD.")
                    @Nullable
                    LocalDate from,
            @Option(names = "--to", paramLabel = "DATE", description = "The last day of issue.") @Nullable LocalDate to,
            @Option(
                            names = "--numbers",
                            paramLabel = "FILE",
                            description = "Document numbers, one on each line. They become public.")
                    @Nullable
                    Path numbers,
            @Mixin RetryKey retry,
            @Mixin Remote remote)
            throws IOException {
        var deviation = new Pkd.Deviation(
                type,
                part,
                text,
                ds == null ? null : fingerprint(ds),
                code,
                from,
                to,
                numbers == null ? null : numbers(numbers));
        remote.requested(retry.client(remote).pkd().requestDeviationList(List.of(deviation), List.of()));
    }

    @Command(description = "Request a deviation list without these deviations.")
    void withdraw(
            @Parameters(paramLabel = "ID", arity = "1..*", description = "As 'pkd deviation list' shows it.")
                    List<UUID> ids,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).pkd().requestDeviationList(List.of(), ids));
    }

    @Command(description = "Request the same deviations under today's signers.")
    void renew(@Mixin RetryKey retry, @Mixin Remote remote) {
        remote.requested(retry.client(remote).pkd().requestDeviationList(List.of(), List.of()));
    }

    @Command(description = "List the deviations in force.")
    void list(@Mixin Remote remote) {
        remote.list(remote.client().pkd().deviations(), "Id|Type|Part|Code|From|To|Numbers|DS", declared -> {
            Pkd.Deviation one = declared.deviation();
            return Stream.of(
                    declared.id(),
                    one.type(),
                    one.part(),
                    one.documentCode(),
                    one.firstIssued(),
                    one.lastIssued(),
                    one.numbers() == null ? null : one.numbers().size(),
                    one.signer());
        });
    }

    private static String fingerprint(String ds) throws IOException {
        String hex = ds.replace(":", "");
        return hex.matches("[0-9a-fA-F]{64}")
                ? hex
                : Certificate.read(Files.readAllBytes(Path.of(ds))).fingerprint();
    }

    /** However an editor saved them. A line that is no number is named by its place, and not quoted. */
    private static List<String> numbers(Path file) throws IOException {
        List<String> lines = new String(Files.readAllBytes(file), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
        var numbers = new ArrayList<String>();
        for (int i = 0; i < lines.size(); i++) {
            String number = lines.get(i).strip().replace("<", "").toUpperCase(Locale.ROOT);
            if (!number.matches("[A-Z0-9]{0,23}")) {
                throw new IllegalArgumentException(
                        file + ": line " + (i + 1) + " is not one document number of letters and digits, in UTF-8");
            }
            numbers.add(number);
        }
        numbers.removeIf(String::isEmpty);
        if (numbers.isEmpty()) {
            throw new IllegalArgumentException(file + ": it holds no document number");
        }
        return numbers;
    }

    static final class Types implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(DeviationType.values())
                    .map(DeviationType::toString)
                    .iterator();
        }
    }
}
