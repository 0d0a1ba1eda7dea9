package org.chancery.cli.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;

/**
 * The distribution, built from a clone of a git URL that holds the working tree. One build serves every test process.
 * {@code -Dchancery.archive=FILE} tests a finished archive instead.
 */
final class Archive {
    private static Archive shared;

    final Path file;
    /** Unpacked. */
    final Path home;

    private Archive(Path file) {
        this.file = file;
        home = Tools.scratch("unpacked");
        Command.of("tar", "-xf", file, "-C", home, "--strip-components", 1)
                .run()
                .succeeded();
    }

    static synchronized Archive shared() {
        if (shared == null) {
            String given = System.getProperty("chancery.archive");
            shared = new Archive(given == null ? build() : Path.of(given));
        }
        return shared;
    }

    static String version() throws IOException {
        return Pattern.compile("<version>(.*)</version>")
                .matcher(Files.readString(Checkout.root().resolve("pom.xml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static Path build() {
        String script = """
                set -euo pipefail
                mkdir -p "$2" && cd "$2" && exec 9>lock && flock 9
                git init --quiet --bare --initial-branch main origin.git
                origin=(git --git-dir "$PWD/origin.git" --work-tree "$1")
                "${origin[@]}" add --all
                tree=$("${origin[@]}" write-tree)
                if [[ ! -f $tree.built ]]; then
                    "${origin[@]}" update-ref HEAD \\
                        "$("${origin[@]}" -c user.name=Test -c user.email=test@utopia.example commit-tree -m Sources "$tree")"
                    rm -rf ./*.built 'a clone'
                    git clone --quiet "file://$PWD/origin.git" 'a clone'
                    echo 1234 >'a clone/hsm-config/stray-pin'
                    (umask 077 && 'a clone/chancery' dist) >built
                    mv built "$tree.built"
                fi
                cat "$tree.built"
                """;
        return Path.of(Command.of(
                        "bash",
                        "-c",
                        script,
                        "-",
                        Checkout.root(),
                        Checkout.root().resolve("cli/target/archive"))
                .with("JAVA_HOME", System.getProperty("java.home"))
                .with("CHANCERY_TOOLS", Tools.folder())
                .run()
                .succeeded()
                .strip());
    }
}
