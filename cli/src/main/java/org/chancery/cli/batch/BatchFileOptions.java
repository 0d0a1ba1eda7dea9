package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.chancery.cli.terminal.Output;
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
            paramLabel = "dmy|mdy",
            description = "How to read a date such as 03/04/1990, where the file does not show it.")
    private @Nullable DateOrder dateOrder;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description = "The file's encoding, such as windows-1250, where it cannot be told.")
    private @Nullable Charset encoding;

    /** Opens the file, and notes what the user should know about how it is read. */
    public BatchFile open(Path file, Output output) throws IOException {
        BatchFile batch = BatchFile.open(file, new BatchFile.Options(dateOrder, encoding));
        if (encoding == null && !batch.encoding().contains(StandardCharsets.UTF_8)) {
            output.note("Read as " + batch.encoding() + "; --encoding names another encoding.");
        }
        if (!batch.ignoredColumns().isEmpty()) {
            output.note("Columns not read: " + String.join(", ", batch.ignoredColumns()));
        }
        return batch;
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
