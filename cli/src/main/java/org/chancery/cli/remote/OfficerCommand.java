package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Access;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code officer} commands. */
@Command(name = "officer", description = "Grant, reset and remove officers.")
public final class OfficerCommand {
    private static final String NAME = "The officer's account.";

    @Command(description = "Request that somebody be made an officer.")
    void grant(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestOfficer("grant", name));
    }

    @Command(description = "Request that an officer's password and second factor be replaced.")
    void reset(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestOfficer("reset", name));
    }

    @Command(description = "Request that an officer be disabled for good.")
    void remove(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestOfficer("remove", name));
    }

    @Command(description = "After a grant or a reset that you took part in: draw your part of the invitation.")
    void invite(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Mixin SecretDestination destination,
            @Mixin Remote remote) {
        destination.check();
        String part = remote.client().access().drawInvitationPart(name);
        destination.deliver(
                remote, Map.of("part", part), part, "Give this to " + name + " in person, and to nobody else.");
    }

    @Command(description = "As the invited officer: choose a password and a second factor.")
    void enrol(
            @Parameters(
                            paramLabel = "NAME[=FILE]",
                            description = "Your account, and a file with the password unless you type it.")
                    String name,
            @Option(
                            names = "--part",
                            required = true,
                            paramLabel = "FILE",
                            description = "Holds one part of the invitation. Repeat it for each.")
                    List<Path> parts,
            @Mixin NewOfficer officer,
            @Mixin Remote remote) {
        List<String> secrets = parts.stream().map(Secrets::read).toList();
        Access.Person person = remote.connection().anonymous().access().enrol(officer.enrol(name), secrets);
        remote.done(person, "Enrolled " + person.name() + ", who can now sign in.");
    }
}
