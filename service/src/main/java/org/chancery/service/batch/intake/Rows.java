package org.chancery.service.batch.intake;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.chancery.intake.BatchFile;
import org.chancery.intake.BatchFileException;
import org.chancery.intake.internal.scratch.Scratch;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/** A batch that has arrived whole, in an encrypted scratch file. So no transaction waits for the sender's network. */
sealed interface Rows extends AutoCloseable {
    static Rows receive(Submission submission, InputStream body) {
        try {
            return submission.format() == Format.ZIP
                    ? new Zip(BatchFile.unzip(
                            "The batch", body, submission.options().reading()))
                    : Ndjson.receive(body);
        } catch (BatchFileException e) {
            HttpStatus status = e.isPastALimit() ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.UNPROCESSABLE_CONTENT;
            throw new Problem(status, e.getMessage() + ".");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hands over each row's outcome in turn. */
    void check(RowReader reader, Consumer<Outcome> receiver) throws IOException;

    /** What the sender should know about how it is read. */
    List<String> notes();

    @Override
    void close();

    /** A CSV file with its portraits. */
    record Zip(BatchFile file) implements Rows {
        @Override
        public void check(RowReader reader, Consumer<Outcome> receiver) throws IOException {
            file.check(reader.checker(), row -> receiver.accept(reader.read(row)));
        }

        @Override
        public List<String> notes() {
            return file.notes();
        }

        @Override
        public void close() {
            file.close();
        }
    }

    /** The lines that are not blank, each after its number and its length. */
    record Ndjson(Scratch lines, int count) implements Rows {
        private static Ndjson receive(InputStream body) throws IOException {
            Scratch scratch = Scratch.create();
            try (var out = new DataOutputStream(scratch.output())) {
                var lines = new Lines(body);
                int count = 0;
                for (var line = lines.next(); line.isPresent(); line = lines.next()) {
                    out.writeInt(line.get().number());
                    out.writeInt(line.get().json().length);
                    out.write(line.get().json());
                    count++;
                }
                if (count == 0) {
                    throw new Problem(
                            HttpStatus.UNPROCESSABLE_CONTENT, "The batch is empty. Send one JSON object on each line.");
                }
                return new Ndjson(scratch, count);
            } catch (IOException | RuntimeException e) {
                scratch.close();
                throw e;
            }
        }

        @Override
        public void check(RowReader reader, Consumer<Outcome> receiver) throws IOException {
            try (var in = new DataInputStream(lines.read())) {
                for (int i = 0; i < count; i++) {
                    receiver.accept(reader.read(new Lines.Numbered(in.readInt(), in.readNBytes(in.readInt()))));
                }
            }
        }

        @Override
        public List<String> notes() {
            return List.of();
        }

        @Override
        public void close() {
            lines.close();
        }
    }
}
