package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Access;
import org.chancery.client.Recovery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code officer} commands. */
@Command(name = "officer", description = "Grant, reset, remove and recover officers.")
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

    @Command(name = "recovery-code", description = "Draw your recovery code, to keep on paper, in place of your last.")
    void recoveryCode(
            @Option(names = "--code", paramLabel = "DIGITS", description = "Your authenticator's code (default: ask).")
                    @Nullable
                    String code,
            @Mixin SecretDestination destination,
            @Mixin Remote remote) {
        destination.check();
        String drawn = remote.client()
                .recovery()
                .drawCode(code != null ? code : Secrets.ask("Your authenticator's code", "--code"));
        destination.deliver(
                remote,
                Map.of("recoveryCode", drawn),
                drawn,
                "Keep this sealed, and apart from the other officers' codes.");
    }

    @Command(
            description =
                    "With your recovery code and no session: vouch that a locked-out officer gets their account back.")
    void vouch(
            @Parameters(paramLabel = "NAME", description = "The account to recover, which may be your own.")
                    String name,
            @Option(
                            names = "--recovery-code-file",
                            paramLabel = "FILE",
                            description = "Holds your recovery code (default: ask).")
                    @Nullable
                    Path file,
            @Mixin SecretDestination destination,
            @Mixin Remote remote) {
        destination.check();
        String code = file == null ? Secrets.ask("Your recovery code", "--recovery-code-file") : Secrets.read(file);
        Recovery.Part part = remote.connection().anonymous().recovery().vouch(code, name);
        destination.deliver(
                remote,
                part,
                part.part(),
                "Give this to %s in person. It takes the parts of %d officers, and this one works from %s."
                        .formatted(name, part.needed(), part.usableFrom()));
    }

    @Command(description = "As the locked-out officer: choose a new password and second factor.")
    void recover(
            @Parameters(
                            paramLabel = "NAME[=FILE]",
                            description = "Your account, and a file with the password unless you type it.")
                    String name,
            @Option(
                            names = "--part",
                            required = true,
                            paramLabel = "FILE",
                            description = "Holds the part of one officer who vouched. Repeat it for each.")
                    List<Path> parts,
            @Mixin NewOfficer officer,
            @Mixin Remote remote) {
        List<String> secrets = parts.stream().map(Secrets::read).toList();
        Access.Person person = remote.connection().anonymous().recovery().recover(officer.enrol(name), secrets);
        remote.done(person, "Recovered " + person.name() + ". Everyone who vouched needs a new recovery code.");
    }
}
