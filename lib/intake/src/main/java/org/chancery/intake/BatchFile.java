package org.chancery.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.chancery.intake.Sheet.Line;
import org.chancery.intake.Verdict.FieldError;
import org.chancery.intake.internal.scratch.ScratchIndex;
import org.jspecify.annotations.Nullable;

/** A CSV file of holders, with their portraits. It is read afresh for each pass, one row and one portrait at a time. */
public final class BatchFile implements AutoCloseable {
    private static final List<Column> FREE_TEXT = List.of(
            Column.SURNAME, Column.GIVEN_NAMES, Column.PLACE_OF_BIRTH, Column.ISSUING_AUTHORITY, Column.ENDORSEMENTS);

    /**
     * What the user states where the file cannot tell; null leaves it to the file.
     *
     * @param birthsFrom the first of the hundred years in which a two-digit year of birth lies
     */
    public record Options(
            @Nullable DateOrder dateOrder,
            @Nullable Integer birthsFrom,
            @Nullable Charset encoding) {
        public static final Options NONE = new Options(null, null, null);

        public Options {
            if (birthsFrom != null && (birthsFrom < Fields.EARLIEST_BIRTH_YEAR || birthsFrom > 2099)) {
                throw new IllegalArgumentException("--births-from is a year from 1900 to 2099");
            }
        }
    }

    private final Source source;
    private final Options options;
    private final Charset encoding;
    private final Header header;
    private final FileDates dates;
    private int rows;

    private BatchFile(Source source, Options options) throws IOException {
        this.source = source;
        this.options = options;
        this.encoding = Encodings.of(source, options.encoding());
        this.header = Header.find(source, encoding);
        this.dates = new FileDates(options.dateOrder(), options.birthsFrom());
    }

    /**
     * Opens a CSV file, a folder with one in it, or a ZIP of such a folder, and works out the encoding, the delimiter, the
     * header and the order of dates. Outside a ZIP, a cell may name any file that this process can read: open only the
     * user's own files.
     *
     * @throws BatchFileException if it is no batch, or its encoding cannot be told
     */
    public static BatchFile open(Path path, Options options) throws IOException {
        var attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            return surveyed(FolderSource.in(path), options);
        }
        if (!attributes.isRegularFile()) {
            throw new BatchFileException(path.toString(), "this is a pipe or a device; save it as a file first");
        }
        if (!isZip(path)) {
            return surveyed(new FolderSource(path), options);
        }
        try (InputStream zip = Files.newInputStream(path)) {
            return unzip(path.toString(), zip, options);
        }
    }

    /** As {@link #open}, for a ZIP from anyone. The stream is read to its end, and no cell reaches outside it. */
    public static BatchFile unzip(String name, InputStream zip, Options options) throws IOException {
        return surveyed(ZipSource.unpack(name, zip), options);
    }

    private static boolean isZip(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return List.of("PK\3\4", "PK\5\6").contains(new String(in.readNBytes(4), StandardCharsets.ISO_8859_1));
        }
    }

    private static BatchFile surveyed(Source source, Options options) throws IOException {
        try {
            var batch = new BatchFile(source, options);
            batch.survey();
            return batch;
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    private void survey() throws IOException {
        boolean encodingUnconfirmed = options.encoding() == null && encoding.equals(Encodings.WINDOWS_1252);
        var names = new WesternNames();
        List<Column> dated = header.columns().stream().filter(Column::isDate).toList();
        List<Column> filed =
                header.columns().stream().filter(Column::namesFiles).toList();
        dated.forEach(column -> dates.observeTitle(header.title(column)));
        try (Stream<Line> lines = allLines()) {
            for (var each = lines.iterator(); each.hasNext(); ) {
                Line line = each.next();
                if (line.number() - header.row() > Limits.ROWS) {
                    throw BatchFileException.tooLarge(
                            source.name(), "over 2,000,000 rows; split it into several batches");
                }
                if (isHolder(line)) {
                    rows++;
                    dated.forEach(column -> dates.observe(header.cell(line, column)));
                    filed.forEach(column -> source.expect(header.cell(line, column)));
                    if (encodingUnconfirmed) {
                        FREE_TEXT.forEach(column -> names.observe(header.cell(line, column), line.number()));
                    }
                }
            }
        }
        OptionalLong doubtful = names.doubtfulRow();
        if (doubtful.isPresent()) {
            throw Encodings.undecidable(source, "the name in row " + doubtful.getAsLong() + " may not be Windows-1252");
        }
    }

    /** How many rows below the header have something in them. */
    public int rows() {
        return rows;
    }

    /** What the sender should know about how the file is read. */
    public List<String> notes() {
        var notes = Stream.<String>builder();
        if (options.encoding() == null && !encoding.contains(StandardCharsets.UTF_8)) {
            notes.add("Read as " + encoding + "; --encoding names another encoding.");
        }
        if (!header.unknownTitles().isEmpty()) {
            notes.add("Columns not read: " + String.join(", ", header.unknownTitles()));
        }
        return notes.build().toList();
    }

    /** Hands over the header's faults, if it has any, and then the verdict on each row in turn. */
    public void check(DocumentChecker checker, Consumer<CheckedRow> receiver) throws IOException {
        if (!header.errors().isEmpty()) {
            receiver.accept(ofHeader(header.errors()));
        }
        try (Stream<Line> lines = allLines();
                var firstRows = new ScratchIndex()) {
            var rowCheck = new RowCheck(source, header, dates, checker, firstRows);
            var holders = lines.filter(this::isHolder).iterator();
            if (!holders.hasNext()) {
                receiver.accept(ofHeader(List.of(new FieldError(null, "there are no documents below the header"))));
            }
            holders.forEachRemaining(line -> rowCheck.check(line).ifPresent(receiver));
        }
    }

    private CheckedRow ofHeader(List<FieldError> errors) {
        return new CheckedRow(header.row(), new Verdict.Refused(errors, Optional.empty()), false);
    }

    /** The batch as a ZIP that {@link #unzip} reads to the same rows, wherever its files lie. Close the stream. */
    public InputStream packed() throws IOException {
        List<Column> columns =
                header.columns().stream().filter(Column::namesFiles).toList();
        return new Packing(
                source,
                allLines()
                        .filter(this::isHolder)
                        .map(line -> columns.stream()
                                .map(column -> header.cell(line, column))
                                .filter(cell -> !cell.isEmpty())
                                .toList()));
    }

    private Stream<Line> allLines() throws IOException {
        var sheet = new Sheet(source, encoding, header.delimiter());
        return Stream.generate(sheet::next).takeWhile(Objects::nonNull).onClose(sheet::close);
    }

    private boolean isHolder(Line line) {
        return (line.number() > header.row() || header.isFilledBy(line))
                && (line.runaway() || (line.filledCells() > 0 && !header.isRepeatedBy(line)));
    }

    @Override
    public void close() {
        source.close();
    }
}
