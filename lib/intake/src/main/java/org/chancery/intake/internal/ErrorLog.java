package org.chancery.intake.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.chancery.intake.RowError;
import org.chancery.intake.internal.scratch.Scratch;
import org.jspecify.annotations.Nullable;

/** A batch's errors in their order, kept out of memory, since there may be several for each of a million rows. */
public final class ErrorLog implements AutoCloseable {
    private static final int LONGEST_TEXT = 1000;

    /** The column is null where the row as a whole is at fault. */
    public record Entry(long row, @Nullable String column, String message) {
        public static Entry of(RowError error) {
            return new Entry(
                    error.row(), error.column() == null ? null : error.column().toString(), error.message());
        }

        @Override
        public String toString() {
            return "row " + row + (column == null ? "" : ", " + column) + ": " + message;
        }
    }

    private final Scratch scratch = Scratch.create();
    private final DataOutputStream out = new DataOutputStream(scratch.output());
    private int count;

    public void add(Entry entry) {
        try {
            out.writeLong(entry.row);
            out.writeUTF(entry.column == null ? "" : storable(entry.column));
            out.writeUTF(storable(entry.message));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        count++;
    }

    /** A message may quote a header's title, and PostgreSQL cannot store a NUL. */
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replace('\0', ' ');
    }

    public int count() {
        return count;
    }

    public void forEach(Consumer<Entry> receiver) {
        try (var in = new DataInputStream(scratch.read())) {
            for (int i = 0; i < count; i++) {
                long row = in.readLong();
                String column = in.readUTF();
                receiver.accept(new Entry(row, column.isEmpty() ? null : column, in.readUTF()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
