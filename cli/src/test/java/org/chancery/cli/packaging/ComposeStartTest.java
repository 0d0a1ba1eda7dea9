package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The packaged service, in the containers that the compose file and the Dockerfile describe. */
@Tag("slow")
class ComposeStartTest {
    private static final String RUN = "docker compose run --rm ";

    @Test
    void theManualsCommandsLeadFromNothingToChipsAndADirectoryThatOutlastARestart() throws Exception {
        try (var compose = new Compose()) {
            follow(compose, "Start");
            String batch = follow(compose, "Issue passports");

            awaitEncoded(compose, batch);
            assertThat(awaitSignerInDirectory(compose)).contains("c=UT");
            assertThat(desk(compose, "key", "list", "--token-file", "first.token"))
                    .contains("classical", "post-quantum");
            assertNoSecretIsLogged(compose);

            compose.stop();
            follow(compose, "Start");

            assertThat(awaitSignerInDirectory(compose)).contains("c=UT");
            // The command's status is 1 where anything is due, as in every new installation.
            List<String> warnings = List.of("warnings", "--json", "--token-file", "first.token");
            assertThat(compose.run("desk", warnings).out())
                    .startsWith("[")
                    .doesNotContain("high-water", "database-", "directory-");
        }
    }

    /** Returns what the last of the section's commands printed. */
    private static String follow(Compose compose, String heading) throws IOException {
        String printed = "";
        for (String line : Tools.commandsUnder("compose.md", heading).lines().toList()) {
            if (line.startsWith("docker compose up ")) {
                compose.up();
            } else {
                assertThat(line).startsWith(RUN);
                List<String> words = List.of(line.substring(RUN.length()).split(" ", -1));
                printed = compose.run(words.getFirst(), words.subList(1, words.size()))
                        .succeeded();
            }
        }
        return printed.strip();
    }

    private static void awaitEncoded(Compose compose, String batch) throws IOException {
        for (int poll = 0; !compose.running("agent").log().contains("SP0000003"); poll++) {
            assertThat(poll).as(compose.running("agent").log()).isLessThan(1200);
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
        assertThat(desk(compose, "batch", "status", batch, "--token-file", "register.token"))
                .containsPattern("3 encoded");
    }

    private static String awaitSignerInDirectory(Compose compose) throws IOException {
        String search = Tools.commandsUnder("compose.md", "The directory").strip();
        String command = search.substring("docker compose exec directory ".length());
        return compose.running("directory").await(List.of("sh", "-c", command + " -o ldif-wrap=no | grep o=dsc"));
    }

    private static void assertNoSecretIsLogged(Compose compose) throws IOException {
        var secrets = new ArrayList<String>();
        for (String file : List.of(
                "owner-secret/password",
                "database-secret/password",
                "bootstrap-secret/secret",
                "directory-secret/password",
                "agent-secret/token",
                "data/vaults/classical/pin")) {
            secrets.add(Files.readString(compose.volume("").resolve(file)).strip());
        }
        assertThat(secrets).doesNotHaveDuplicates();
        for (String service : List.of("database", "service", "directory", "agent")) {
            assertThat(compose.running(service).log()).doesNotContain(secrets);
        }
    }

    private static String desk(Compose compose, String... arguments) throws IOException {
        return compose.run("desk", List.of(arguments)).succeeded();
    }
}
