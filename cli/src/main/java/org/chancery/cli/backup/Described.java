package org.chancery.cli.backup;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.chancery.cli.terminal.Output;
import org.chancery.service.backup.Manifest;

/**
 * A backup, as the commands report it.
 *
 * @param lastAct the time of its last audit record
 * @param outside what its vault files name and it does not hold
 */
record Described(
        String file,
        int format,
        String schema,
        Instant madeAt,
        Instant lastAct,
        String state,
        String organization,
        String purpose,
        List<String> roles,
        List<String> outside) {

    static Described of(Path file, Manifest manifest) {
        Manifest.Summary installation = manifest.installation();
        return new Described(
                file.toString(),
                manifest.format(),
                manifest.schema(),
                manifest.madeAt(),
                installation.lastAct(),
                installation.state(),
                installation.organization(),
                installation.purpose(),
                installation.roles(),
                manifest.outside());
    }

    void print(Output output, String verdict) {
        output.result(this, () -> {
            output.line(verdict);
            output.line("It holds the %s installation of %s (%s), with the roles %s, as of %s."
                    .formatted(
                            purpose,
                            organization,
                            state,
                            String.join(", ", roles),
                            madeAt.truncatedTo(ChronoUnit.SECONDS)));
            if (!outside.isEmpty()) {
                output.line("Its vaults also need these, which it does not hold:");
                outside.forEach(path -> output.line("  " + path));
            }
        });
    }
}
