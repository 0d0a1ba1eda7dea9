package org.chancery.cli.report;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.cli.progress.Progress;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Checks a reconciliation report with no service, a line at a time: its signature, and that its lines add up. */
final class ReportFile {
    private static final int LONGEST_LINE = 1 << 18;
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final MessageDigest digest = Digest.SHA_256.start();
    private final Map<String, Integer> fates = new TreeMap<>();
    private final List<String> reasons = new ArrayList<>();
    private int standing;
    private int signed;
    private int chipsLost;
    private int lines;
    private boolean inOrder = true;

    private ReportFile() {}

    /** The summary is given only if all is well. */
    record Verdict(
            boolean valid, List<String> reasons, @Nullable Summary summary) {}

    /** What the installation signed. {@code signed} and {@code fates} count the replacements too. */
    record Summary(
            UUID batch,
            String state,
            String purpose,
            String facility,
            Instant receivedAt,
            Instant reportedAt,
            boolean ended,
            int documents,
            int skipped,
            int signed,
            int chipsLost,
            Map<String, Integer> fates,
            String sha256) {}

    private record ReportLine(@Nullable Entry entry, byte @Nullable [] statement) {}

    private record Entry(
            int position,
            @Nullable String fate,
            int chipsLost,
            @Nullable String sodSha256) {}

    static Verdict verify(Path file, String fingerprint) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + ": is a folder, not a report");
        }
        try (var in =
                new BufferedInputStream(Progress.reading("Verifying", file, Files.newInputStream(file)), 1 << 16)) {
            var report = new ReportFile();
            Optional<Summary> summary = report.readEntries(in, file).flatMap(last -> report.open(last, fingerprint));
            summary.ifPresent(report::compare);
            boolean valid = report.reasons.isEmpty();
            return new Verdict(valid, report.reasons, valid ? summary.orElseThrow() : null);
        }
    }

    /** Returns the statement that follows them. */
    private Optional<byte[]> readEntries(InputStream in, Path file) throws IOException {
        for (byte[] bytes = nextLine(in); bytes.length > 0; bytes = nextLine(in)) {
            ReportLine line = parse(bytes);
            if (line.entry() != null && line.statement() == null) {
                digest.update(bytes);
                add(line.entry());
            } else if (line.entry() == null && line.statement() != null) {
                return in.read() < 0 ? Optional.of(line.statement()) : fail("Something follows its signature.");
            } else if (lines > 0) {
                return fail("Line " + (lines + 1) + " is damaged.");
            } else {
                break;
            }
        }
        if (lines == 0) {
            throw new IllegalArgumentException(file + ": not a reconciliation report");
        }
        return fail("It has no signature: it was cut short.");
    }

    private void add(Entry entry) {
        lines++;
        // Each place ends with the one document that stands for it.
        inOrder &= entry.position() == standing + 1;
        standing += "remade".equals(entry.fate()) ? 0 : 1;
        fates.merge(String.valueOf(entry.fate()), 1, Integer::sum);
        signed += entry.sodSha256() == null ? 0 : 1;
        chipsLost += entry.chipsLost();
    }

    private Optional<Summary> open(byte[] encoded, String fingerprint) {
        try {
            Statement statement = Statement.read(encoded);
            if (!statement.verify().isValid() || statement.kind() != Statement.Kind.RECONCILIATION) {
                return fail("Its signature is wrong, or is not one for a report.");
            }
            if (!statement.keyFingerprint().equalsIgnoreCase(fingerprint)) {
                return fail("It is signed with another key than the one with this fingerprint.");
            }
            return Optional.of(JSON.readValue(statement.content(), Summary.class));
        } catch (MalformedException | JacksonException _) {
            return fail("Its signature is damaged.");
        }
    }

    private void compare(Summary summary) {
        if (!HexFormat.of().formatHex(digest.digest()).equals(summary.sha256())) {
            reasons.add("Its lines are not those that were signed. Was it edited, or were its line ends changed?");
        } else if (!inOrder || standing != summary.documents()) {
            reasons.add("It does not account once for each of the batch's " + summary.documents() + " documents.");
        } else if (!fates.equals(summary.fates()) || signed != summary.signed() || chipsLost != summary.chipsLost()) {
            reasons.add("Its totals are not those of its lines.");
        }
    }

    private <T> Optional<T> fail(String reason) {
        reasons.add(reason);
        return Optional.empty();
    }

    /** What is no line of a report comes back as one with neither part. */
    private static ReportLine parse(byte[] bytes) {
        var neither = new ReportLine(null, null);
        try {
            return Objects.requireNonNullElse(JSON.readValue(bytes, ReportLine.class), neither);
        } catch (JacksonException _) {
            return neither;
        }
    }

    /** With its line end, and empty at the end of the file. */
    private static byte[] nextLine(InputStream in) throws IOException {
        var line = new ByteArrayOutputStream(512);
        for (int next = in.read(); next >= 0; next = in.read()) {
            line.write(next);
            if (next == '\n' || line.size() > LONGEST_LINE) {
                break;
            }
        }
        return line.toByteArray();
    }
}
