package org.chancery.cli.remote;

import java.nio.file.Path;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Access;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens a person's session. */
@Command(name = "login", description = "Sign in, and print a token that holds for eight hours.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LoginCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "Your account.")
    private String name;

    @Option(names = "--password-file", paramLabel = "FILE", description = "Holds the password (default: ask for it).")
    private @Nullable Path passwordFile;

    @Mixin
    private SecretDestination destination;

    @Mixin
    private Remote remote;

    @Override
    public void run() {
        destination.check();
        String password = passwordFile == null
                ? Secrets.ask("The password of " + name, "--password-file")
                : Secrets.read(passwordFile);
        Access.Session session = remote.connection().anonymous().access().signIn(name, password);
        destination.deliver(remote, session, session.token(), "Signed in as " + session.name() + ".");
    }
}
