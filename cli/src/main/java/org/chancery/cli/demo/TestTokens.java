package org.chancery.cli.demo;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.chancery.cli.terminal.Home;

/** Makes the two test tokens, with {@code hsm-config/provision}. */
public final class TestTokens {
    private TestTokens() {}

    /** Passes the script's progress on, and returns the reason if a token could not be had. */
    public static Optional<String> provision(Path folder, Consumer<String> progress) throws InterruptedException {
        var builder =
                new ProcessBuilder(Home.folder().resolve("hsm-config/provision").toString(), folder.toString());
        // The script builds other people's code, which has no business with our secrets.
        builder.environment().keySet().removeIf(name -> name.startsWith("CHANCERY_") && !name.equals("CHANCERY_TOOLS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            Process script = builder.redirectErrorStream(true).start();
            script.getOutputStream().close();
            String last = "";
            try (BufferedReader lines = script.inputReader(StandardCharsets.UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    last = line;
                    progress.accept("  " + line);
                }
            }
            return script.waitFor() == 0 ? Optional.empty() : Optional.of(last);
        } catch (IOException e) {
            return Optional.of("The token set-up could not run: " + e.getMessage());
        }
    }
}
