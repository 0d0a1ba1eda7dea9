package org.chancery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.chancery.bench.startup.Samples;
import org.chancery.cli.progress.Screen;
import org.chancery.cli.terminal.Exit;

/** The run from which the launcher makes the JVM's cache: the commands that examine files, on specimens. */
public final class Training {
    private Training() {}

    /** Leaves the specimens in the current folder. */
    public static void main(String[] arguments) throws IOException {
        for (Samples samples : Samples.ofEachFamily(Path.of(""))) {
            for (List<String> command : samples.commands().values()) {
                run(command);
                if (command.size() > 1) {
                    var asJson = new ArrayList<>(command);
                    asJson.add("--json");
                    run(asJson);
                }
            }
        }
    }

    private static void run(List<String> command) {
        var errors = new StringWriter();
        var screen = new Screen(new PrintWriter(Writer.nullWriter()), new PrintWriter(errors), Screen.Terminal.NONE);
        if (Chancery.run(screen, System::nanoTime, command.toArray(String[]::new)) != Exit.GOOD) {
            throw new IllegalStateException(command + " failed: " + errors);
        }
    }
}
