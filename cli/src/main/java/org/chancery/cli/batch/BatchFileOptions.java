package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchOptions;
import org.chancery.intake.BatchFile;
import org.chancery.intake.DateOrder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that reads a batch file. */
public final class BatchFileOptions {
    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy|ymd",
            description = "How to read a date such as 03/04/1990, where the file does not show it.")
    private @Nullable DateOrder dateOrder;

    @Option(
            names = "--births-from",
            paramLabel = "YEAR",
            description = "Read a two-digit year of birth as one of the hundred from this year. Needs --date-order.")
    private @Nullable Integer birthsFrom;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description = "The file's encoding, such as windows-1250, where it cannot be told.")
    private @Nullable Charset encoding;

    /** Opens the file, and notes what the user should know about how it is read. */
    BatchFile open(Path file, Output output) throws IOException {
        Progress.begin("Opening the batch");
        BatchFile batch = BatchFile.open(file, reading());
        batch.notes().forEach(output::note);
        return batch;
    }

    BatchFile.Options reading() {
        return new BatchFile.Options(dateOrder, birthsFrom, encoding);
    }

    /** For the service, which reads the file again. */
    BatchOptions addedTo(BatchOptions options) {
        return options.dateOrder(dateOrder == null ? null : dateOrder.name().toLowerCase(Locale.ROOT))
                .birthsFrom(birthsFrom)
                .encoding(encoding == null ? null : encoding.name());
    }

    static final class EncodingName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(name + " is not an encoding such as UTF-8 or windows-1250");
            }
        }
    }
}
