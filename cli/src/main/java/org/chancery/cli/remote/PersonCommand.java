package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Access;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code person} commands. */
@Command(name = "person", description = "Keep people's accounts.")
public final class PersonCommand {

    @Command(description = "Make an account, and print its first password.")
    void add(
            @Parameters(paramLabel = "NAME", description = "The account's name.") String name,
            @Option(
                            names = "--roles",
                            required = true,
                            split = ",",
                            paramLabel = "ROLE",
                            description = "Any of administrator, auditor, operator and clerk.")
                    List<String> roles,
            @Mixin SecretDestination destination,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        destination.check();
        Access.CreatedPerson created = retry.client(remote).access().createPerson(name, roles);
        destination.deliver(remote, created, created.password(), "Made the account " + name + ".");
    }

    @Command(description = "List the accounts.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().access().people(),
                "Name|Roles|Disabled",
                person -> Stream.of(person.name(), person.roles(), person.disabledAt()));
    }

    @Command(description = "Disable an account for good.")
    void disable(
            @Parameters(paramLabel = "NAME", description = "The account's name.") String name, @Mixin Remote remote) {
        remote.client().access().disablePerson(name);
        remote.done(Map.of(), "Disabled " + name + ".");
    }

    @Command(description = "Change your own password.")
    void password(
            @Option(
                            names = "--current-file",
                            paramLabel = "FILE",
                            description = "Holds the current password (default: ask).")
                    @Nullable
                    Path current,
            @Option(names = "--new-file", paramLabel = "FILE", description = "Holds the new password (default: ask).")
                    @Nullable
                    Path replacement,
            @Mixin Remote remote) {
        remote.client()
                .access()
                .changePassword(
                        current == null
                                ? Secrets.ask("Your current password", "--current-file")
                                : Secrets.read(current),
                        replacement == null
                                ? Secrets.askTwice("A new password", "--new-file")
                                : Secrets.read(replacement));
        remote.done(Map.of(), "Changed your password, and ended your other sessions.");
    }
}
