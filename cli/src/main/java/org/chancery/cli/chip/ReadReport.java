package org.chancery.cli.chip;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.agent.chip.Reading;
import org.chancery.cli.examine.Verification;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.inspect.Holder;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.mrz.Mrz;
import org.jspecify.annotations.Nullable;

/**
 * What {@code read} found.
 *
 * @param warnings about the chip; those of passive authentication are with it
 */
record ReadReport(
        boolean valid,
        List<String> reasons,
        List<String> warnings,
        String reader,
        Access access,
        @Nullable HolderLines holder,
        VerificationReport authentication,
        List<Cost> stages,
        Cost total,
        @Nullable String folder) {
    record Access(String protocol, String suite, String password) {}

    record Cost(String name, int apdus, long bytesSent, long bytesReceived, long milliseconds) {
        Cost(Reading.Stage stage) {
            this(
                    stage.name(),
                    stage.apdus(),
                    stage.bytesSent(),
                    stage.bytesReceived(),
                    stage.time().toMillis());
        }

        List<String> row() {
            return Stream.of(name, apdus, bytesSent, bytesReceived, milliseconds)
                    .map(String::valueOf)
                    .toList();
        }
    }

    /** The dates are YYMMDD, as the MRZ has them. */
    record HolderLines(
            String documentCode,
            String issuingState,
            String documentNumber,
            String surname,
            String givenNames,
            @Nullable String fullName,
            String nationality,
            String dateOfBirth,
            String sex,
            String dateOfExpiry,
            List<String> mrz,
            List<String> faces) {
        HolderLines(Mrz mrz, Holder holder) {
            this(
                    mrz.documentCode(),
                    mrz.issuingState(),
                    mrz.documentNumber(),
                    mrz.primaryIdentifier(),
                    mrz.secondaryIdentifier(),
                    holder.fullName().orElse(null),
                    mrz.nationality(),
                    mrz.dateOfBirth(),
                    mrz.sex().name().toLowerCase(Locale.ROOT),
                    mrz.dateOfExpiry(),
                    mrz.lines(),
                    holder.faces());
        }

        List<List<String>> rows() {
            var rows = new ArrayList<List<String>>();
            rows.add(List.of("Document", documentCode + " " + issuingState + " " + documentNumber));
            rows.add(List.of("Surname", surname));
            rows.add(List.of("Given names", givenNames));
            if (fullName != null) {
                rows.add(List.of("Full name", fullName));
            }
            rows.add(List.of("Nationality", nationality));
            rows.add(List.of("Born (YYMMDD)", dateOfBirth));
            rows.add(List.of("Sex", sex));
            rows.add(List.of("Expires (YYMMDD)", dateOfExpiry));
            faces.forEach(face -> rows.add(List.of("Portrait", face)));
            return rows;
        }
    }

    static ReadReport of(
            String reader,
            PasswordOptions.Given given,
            Reading reading,
            VerificationReport authentication,
            Optional<Path> folder) {
        Holder holder = Holder.of(reading.files());
        return new ReadReport(
                authentication.valid(),
                authentication.reasons(),
                warnings(given, reading, holder),
                reader,
                new Access(
                        reading.protocol().name(),
                        reading.suite(),
                        given.password().toString()),
                holder.mrz().map(mrz -> new HolderLines(mrz, holder)).orElse(null),
                authentication,
                reading.stages().stream().map(Cost::new).toList(),
                new Cost(reading.total()),
                folder.map(Path::toString).orElse(null));
    }

    private static List<String> warnings(PasswordOptions.Given given, Reading reading, Holder holder) {
        var warnings = new ArrayList<String>();
        if (holder.mrz().isEmpty()) {
            warnings.add("DG1 holds no readable MRZ");
        } else if (given.printed().isPresent() && !given.printed().equals(holder.mrz())) {
            warnings.add("the MRZ that was given differs from the one in DG1");
        }
        if (reading.hidesPace()) {
            warnings.add("DG14 says that the chip has PACE, but the chip did not offer it");
        }
        reading.withheld().forEach(file -> warnings.add("the chip withholds " + file + ", which was not checked"));
        return warnings;
    }

    void print(Output output) {
        output.line("Opened with the %s under %s (%s) in %s"
                .formatted(access.password(), access.protocol(), access.suite(), reader));
        if (holder != null) {
            output.line("");
            output.table(holder.rows());
        }
        output.line("");
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Stage", "APDUs", "Bytes sent", "Bytes received", "Milliseconds"));
        stages.forEach(stage -> rows.add(stage.row()));
        rows.add(total.row());
        output.table(rows);
        output.line("");
        Verification.print(authentication, output);
        warnings.forEach(warning -> output.note("Warning: " + warning));
        if (folder != null) {
            output.note("Saved in " + folder);
        }
    }
}
