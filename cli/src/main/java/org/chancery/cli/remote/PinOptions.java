package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chancery.cli.terminal.Secrets;
import picocli.CommandLine.Option;

/** The PINs of vaults that open only for a ceremony. */
final class PinOptions {
    @Option(
            names = "--pin",
            paramLabel = "VAULT[=FILE]",
            description =
                    "Enter this vault's PIN, or read it from a file. For a PIN pad, just press Enter. Repeatable.")
    private List<String> vaults = new ArrayList<>();

    Map<String, String> read() {
        var pins = new HashMap<String, String>();
        for (String option : vaults) {
            String[] parts = option.split("=", 2);
            String pin = parts.length == 2
                    ? Secrets.read(Path.of(parts[1]))
                    : Secrets.ask("The PIN of " + option, "--pin VAULT=FILE");
            if (!pin.isBlank()) {
                pins.put(parts[0], pin.strip());
            }
        }
        return pins;
    }
}
