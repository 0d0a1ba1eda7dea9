package org.chancery.client;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends batches in any format, has them checked, and fetches their errors. */
public final class BatchIntake {
    private static final Pattern REPORT = Pattern.compile("/batch-checks/([0-9a-f-]{36})/errors$");

    private final Transport transport;

    BatchIntake(Transport transport) {
        this.transport = transport;
    }

    /** One document's ready-made files, by their names in a document folder, such as {@code DG1.bin}. */
    public record ReadyMade(
            Map<String, byte[]> files, @Nullable String can) {
        @Override
        public String toString() {
            return "ReadyMade" + files.keySet();
        }
    }

    /**
     * What would become of a batch if it were sent now.
     *
     * @param id under which {@link #errors} has all its errors
     * @param documents the good rows
     * @param errors the first thousand
     * @param samples the first good rows
     */
    public record Preview(
            UUID id,
            boolean acceptable,
            String chip,
            int documents,
            int badRows,
            int errorCount,
            List<ProblemException.Fault> errors,
            List<Sample> samples,
            List<String> notes) {}

    /** A row's MRZ, as its lines. */
    public record Sample(int row, List<String> mrz) {}

    /** A facility's chip, and its figures in bytes. */
    public record Chip(String chip, int capacity, int largestFile, String access) {}

    /** Sends the bytes as they are. */
    public Batches.Batch submit(BatchFormat format, InputStream body, BatchOptions options) {
        return transport.postStream(
                "/batches/" + format + options.query(), format.mediaType(), body, Batches.Batch.class);
    }

    /** Sends the format's rows as they are produced. If producing one fails, the service stores nothing. */
    public Batches.Batch submit(BatchFormat format, Iterator<?> rows, BatchOptions options) {
        return asLines(rows, lines -> submit(format, lines, options));
    }

    /** Has every check made, and nothing stored or signed. */
    public Preview check(BatchFormat format, InputStream body, BatchOptions options) {
        String query = options.with("format", format.toString()).query();
        return transport.postStream("/batch-checks" + query, format.mediaType(), body, Preview.class);
    }

    public Preview check(BatchFormat format, Iterator<?> rows, BatchOptions options) {
        return asLines(rows, lines -> check(format, lines, options));
    }

    /** Writes every error as CSV. The id is a batch's, a preview's, or what {@link #reportOf} gives. */
    public void errors(UUID id, OutputStream csv) throws IOException {
        try (InputStream body = transport.open("/batch-checks/" + id + "/errors")) {
            body.transferTo(csv);
        }
    }

    /** The id of a refused batch's errors, if it was refused for its rows. */
    public static Optional<UUID> reportOf(ProblemException refusal) {
        return refusal.instance()
                .map(REPORT::matcher)
                .filter(Matcher::find)
                .map(found -> UUID.fromString(found.group(1)));
    }

    public Chip chip(String facility) {
        return transport.get(chipOf(facility), Chip.class);
    }

    /** Sets the chip that the facility's batches are checked against, unless they name another. */
    public Chip setChip(String facility, String chip) {
        return transport.put(chipOf(facility), Map.of("chip", chip), Chip.class);
    }

    private static String chipOf(String facility) {
        return "/facilities/" + Transport.escape(facility) + "/chip";
    }

    private static <T> T asLines(Iterator<?> rows, Function<InputStream, T> sending) {
        var lines = new JsonLines(rows);
        try {
            return sending.apply(lines);
        } catch (UnreachableException e) {
            throw lines.failure().orElse(e);
        }
    }
}
