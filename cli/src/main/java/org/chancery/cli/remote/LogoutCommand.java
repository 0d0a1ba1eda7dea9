package org.chancery.cli.remote;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Ends a person's session. */
@Command(name = "logout", description = "End your session.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LogoutCommand implements Runnable {
    @Mixin
    private Remote remote;

    @Override
    public void run() {
        remote.client().access().signOut();
        remote.done(Map.of(), "Signed out.");
    }
}
