package org.chancery.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.chancery.cli.progress.Screen;
import org.chancery.testkit.Command.Result;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs {@code chancery} in this process. */
public final class Cli {
    private Cli() {}

    /** Time stands still for it, so that a busy machine adds no line of progress. */
    public static Result run(Object... arguments) {
        return run(() -> 0, arguments);
    }

    /** An hour passes whenever it looks at the time, so that it shows every move. */
    public static Result runSlowly(Object... arguments) {
        var hours = new AtomicLong();
        return run(() -> Duration.ofHours(hours.incrementAndGet()).toNanos(), arguments);
    }

    private static Result run(LongSupplier nanos, Object[] arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        var screen = new Screen(new PrintWriter(out, true), new PrintWriter(err, true), Screen.Terminal.NONE);
        int status = Chancery.run(screen, nanos, words);
        return new Result(status, out.toString(), err.toString());
    }

    public static JsonNode json(Result result) {
        return JsonMapper.shared().readTree(result.out());
    }
}
