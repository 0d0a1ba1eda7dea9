package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.chancery.testkit.Ports;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]*))?\\)");

    @Tag("slow")
    @Test
    void theWalkThroughTakesAnEmptyFolderToADocumentThatVerifies() throws IOException {
        follow("walkthrough.md", "C=NL");
    }

    @Tag("slow")
    @Test
    void soDoTheStepsWithCurl() throws IOException {
        follow("api.md", "C=SE");
    }

    private static void follow(String page, String country) throws IOException {
        String commands = SHELL_BLOCK
                .matcher(Files.readString(Checkout.root().resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replace("8303", String.valueOf(Ports.free()));
        String script = "set -euo pipefail\ntrap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n" + commands;

        String out = Command.of("bash", "-c", script)
                .in(Installed.HOME)
                .with("TMPDIR", Installed.scratch("manual"))
                .with("PATH", toolFolder("jq") + ":" + toolFolder("curl") + ":" + System.getenv("PATH"))
                .run()
                .succeeded();

        assertThat(out).contains(country).containsPattern("(?m)^VALID");
    }

    @Test
    void everyLinkInTheManualLeadsSomewhere() throws IOException {
        Path readme = Checkout.root().resolve("README.md");
        try (Stream<Path> docs = Files.list(Checkout.root().resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(readme), docs.filter(Files::isRegularFile))
                    .toList()) {
                assertThat(Files.readString(readme))
                        .contains(page.equals(readme) ? "" : "(docs/" + page.getFileName() + ")");
                for (var link : LINK.matcher(Files.readString(page)).results().toList()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).as("in %s", page).exists();
                    if (link.group(2) != null) {
                        assertThat(anchors(target)).as("in %s", page).contains(link.group(2));
                    }
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9 -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    /** Where the program is, after installing it if need be. */
    private static String toolFolder(String program) {
        String script =
                "source scripts/conda.sh; found=$(command -v \"$1\") && dirname \"$found\" || echo \"$(conda_prefix \"$1\" \"$1\")/bin\"";
        return Command.of("bash", "-c", script, "-", program)
                .in(Checkout.root())
                .run()
                .succeeded()
                .strip();
    }
}
