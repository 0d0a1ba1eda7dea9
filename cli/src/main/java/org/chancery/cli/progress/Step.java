package org.chancery.cli.progress;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One thing that a command does, and how far it is. Any thread may advance it. */
public final class Step {
    /** In place of a total. */
    public static final long UNKNOWN = 0;

    /** In place of the things' name. They are shown as megabytes. */
    public static final String BYTES = "MB";

    private static final long MEGABYTE = 1_000_000;

    private final Progress progress;
    private final String doing;
    private final long total;
    private final String things;
    private final AtomicLong done = new AtomicLong();
    private volatile @Nullable String afterwards;

    Step(Progress progress, String doing, long total, String things) {
        this.progress = progress;
        this.doing = doing;
        this.total = total;
        this.things = things;
    }

    /** Names the step that begins by itself when this one reaches its total, or its stream's end. */
    public Step then(String next) {
        afterwards = next;
        return this;
    }

    public void advance() {
        moved(done.incrementAndGet());
    }

    public void reach(long count) {
        done.set(count);
        moved(count);
    }

    private void moved(long count) {
        progress.refresh();
        if (total != UNKNOWN && count >= total) {
            finish();
        }
    }

    public InputStream counting(InputStream content) {
        return new FilterInputStream(content) {
            @Override
            public int read() throws IOException {
                int next = in.read();
                passed(next < 0 ? next : 1);
                return next;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                passed(count);
                return count;
            }
        };
    }

    OutputStream counting(OutputStream target) {
        return new FilterOutputStream(target) {
            @Override
            public void write(int next) throws IOException {
                out.write(next);
                passed(1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                passed(length);
            }
        };
    }

    /** Such as {@code Checking: 1,200 of 5,000 rows, 24% (8 s)}. */
    String text(Duration lasted) {
        String time = lasted.toMinutes() == 0
                ? lasted.toSeconds() + " s"
                : lasted.toMinutes() + " min " + lasted.toSecondsPart() + " s";
        return doing + count() + " (" + time + ")";
    }

    private String count() {
        long now = done.get();
        // A file may have grown since it was measured.
        if (total == UNKNOWN || now > total) {
            return now == 0 ? "" : ": " + amount(now) + " " + things;
        }
        return ": " + amount(now) + " of " + amount(total) + " " + things + ", " + 100 * now / total + "%";
    }

    private String amount(long count) {
        return things.equals(BYTES)
                ? String.format(Locale.ROOT, "%,.1f", (double) count / MEGABYTE)
                : String.format(Locale.ROOT, "%,d", count);
    }

    private void passed(int bytes) {
        if (bytes < 0) {
            finish();
        } else {
            moved(done.addAndGet(bytes));
        }
    }

    private void finish() {
        String next = afterwards;
        if (next != null) {
            progress.follow(this, new Step(progress, next, UNKNOWN, ""));
        }
    }
}
