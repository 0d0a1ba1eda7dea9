package org.chancery.cli.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A machine with a JDK and a few of the system's commands, but no Maven, conda, compiler or network. The distribution and
 * the working folder are read-only, and the command is called through a link.
 */
final class BareMachine {
    private static final List<String> COMMANDS = List.of(
            "bash",
            "sh",
            "env",
            "readlink",
            "dirname",
            "locale",
            "mkdir",
            "mktemp",
            "rm",
            "mv",
            "cat",
            "tee",
            "tail",
            "flock",
            "od",
            "tr");

    /** The user's home, {@code /home/user}. */
    final Path home = Tools.scratch("home");

    private final Path commands = Tools.scratch("commands");

    BareMachine() throws IOException {
        for (String name : COMMANDS) {
            Files.createSymbolicLink(commands.resolve(name), Tools.printedBy("PATH=/usr/bin:/bin type -P " + name));
        }
        Files.createSymbolicLink(commands.resolve("chancery"), Path.of("../my programs/chancery/bin/chancery"));
    }

    Container command(String... words) {
        return new Container()
                .user("1000")
                .set("PATH", "/opt/commands")
                .set("HOME", "/home/user")
                .mount(commands, "/opt/commands", false)
                .mount(Archive.shared().home, "/opt/my programs/chancery", false)
                .mount(home, "/home/user", true)
                .tmpfs("/tmp")
                .in("/opt")
                .entryPoint(List.of(words));
    }
}
