package org.chancery.cli.progress;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows the step that a command is in, once it has lasted long enough to be wondered about. A step ends when the next
 * begins or the result is printed. Its words must be the command's own, and never come from a file or a service.
 */
public final class Progress {
    private static final ScopedValue<Progress> CURRENT = ScopedValue.newInstance();
    private static final Duration TICK = Duration.ofMillis(200);

    private final Screen screen;
    private final LongSupplier nanos;
    private @Nullable Step step;
    private long began;
    private Duration due = Duration.ZERO;

    public Progress(Screen screen, LongSupplier nanos) {
        this.screen = screen;
        this.nanos = nanos;
    }

    /** Runs a command, whose thread may meanwhile use the static methods. */
    public int during(IntSupplier command) {
        Thread timer = Thread.ofPlatform().daemon().name("progress").start(this::tick);
        try {
            return ScopedValue.where(CURRENT, this).call(command::getAsInt);
        } finally {
            timer.interrupt();
            replace(null);
        }
    }

    /** A step of which only the time is known. */
    public static Step begin(String doing) {
        return begin(doing, Step.UNKNOWN, "");
    }

    /** A step that counts things, such as {@code rows}, up to a total that may be {@link Step#UNKNOWN}. */
    public static Step begin(String doing, long total, String things) {
        Progress progress = current();
        var step = new Step(progress, doing, total, things);
        progress.replace(step);
        return step;
    }

    /** For code that cannot know whether its caller has better words. */
    public static void beginIfIdle(String doing) {
        if (current().step() == null) {
            begin(doing);
        }
    }

    /** A step that counts the bytes that are read of this file. */
    public static InputStream reading(String doing, Path file, InputStream content) {
        return begin(doing, file.toFile().length(), Step.BYTES).counting(content);
    }

    /** A step that counts the bytes that are written. */
    public static OutputStream writing(String doing, OutputStream out) {
        return begin(doing, Step.UNKNOWN, Step.BYTES).counting(out);
    }

    /** A step that counts a stream's items as it collects them. */
    public static <T> List<T> gathering(String doing, String things, Stream<T> items) {
        Step step = begin(doing, Step.UNKNOWN, things);
        var all = new ArrayList<T>();
        items.forEachOrdered(item -> {
            all.add(item);
            step.advance();
        });
        return all;
    }

    public static void end() {
        current().replace(null);
    }

    /** Shows nothing while a person is asked something, and does not count that time. */
    public static <T> T aside(Supplier<T> dialogue) {
        Progress progress = current();
        Step interrupted = progress.step();
        progress.replace(null);
        try {
            return dialogue.get();
        } finally {
            progress.replace(interrupted);
        }
    }

    private static Progress current() {
        if (CURRENT.isBound()) {
            return CURRENT.get();
        }
        var nowhere = new PrintWriter(Writer.nullWriter());
        return new Progress(new Screen(nowhere, nowhere, Screen.Terminal.NONE), () -> 0);
    }

    private synchronized @Nullable Step step() {
        return step;
    }

    private synchronized void replace(@Nullable Step next) {
        screen.erase();
        step = next;
        began = nanos.getAsLong();
        due = screen.nextShowing(Duration.ZERO);
        refresh();
    }

    /** Another thread may still be at a step that the command has left. */
    synchronized void follow(Step finished, Step next) {
        if (finished.equals(step)) {
            replace(next);
        }
    }

    synchronized void refresh() {
        Duration lasted = Duration.ofNanos(nanos.getAsLong() - began);
        if (step != null && lasted.compareTo(due) >= 0) {
            screen.show(step.text(lasted));
            due = screen.nextShowing(lasted);
        }
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(TICK);
                refresh();
            }
        } catch (InterruptedException _) {
            // The command has ended.
        }
    }
}
