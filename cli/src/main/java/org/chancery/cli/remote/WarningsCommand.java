package org.chancery.cli.remote;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Governance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows what will soon need a person. */
@Command(name = "warnings", description = "Show what will soon need a person, and exit with 1 if anything will.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class WarningsCommand implements Callable<Integer> {
    @Mixin
    private Remote remote;

    @Override
    public Integer call() {
        List<Governance.Warning> warnings = remote.client().governance().warnings();
        String text = warnings.stream()
                .map(warning -> warning.kind() + ": " + warning.message())
                .collect(Collectors.joining("\n"));
        remote.done(warnings, warnings.isEmpty() ? "Nothing needs a person." : text);
        return warnings.isEmpty() ? Exit.GOOD : Exit.INVALID;
    }
}
