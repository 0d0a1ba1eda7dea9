package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.cli.Cli;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The distribution on a machine that has only a JDK, and another project that uses the libraries against it. */
@Tag("slow")
class DistributionInUseTest {
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String DEMO = "/home/user/.local/share/chancery/demo/1";
    private static final String SERVER = "http://127.0.0.1:8303";

    private static BareMachine machine;
    private static Network network;
    private static Result demo;
    private static Path repository;
    private static Path project;

    @BeforeAll
    static void runTheDemoAndBuildTheExample() throws IOException {
        machine = new BareMachine();
        network = new Network(List.of());
        demo = network.run(machine.command("chancery", "demo", "--documents", "2", "--json"));
        demo.succeeded();

        Path folder = Tools.scratch("maven");
        repository = folder.resolve("repository");
        project = folder.resolve("project");
        Command.of("cp", "-R", Archive.shared().home.resolve("examples/java"), project)
                .run()
                .succeeded();
        String local = "-Dmaven.repo.local=" + repository;
        Path settings = Files.writeString(folder.resolve("settings.xml"), settingsWithTheUsersRepository());
        assertThat(Command.of(Checkout.root().resolve("chancery"), "libraries", local, "--global-settings", settings)
                        .with("JAVA_HOME", JAVA_HOME)
                        .run()
                        .succeeded())
                .contains("org.chancery:chancery-icao:" + Archive.version());
        Path maven = Tools.printedBy("source scripts/launch.sh && find_maven '" + JAVA_HOME + "'");
        Command.of(maven, "--batch-mode", "--quiet", local, "--global-settings", settings, "compile")
                .with("JAVA_HOME", JAVA_HOME)
                .in(project)
                .run()
                .succeeded();
    }

    @AfterAll
    static void stopEverything() throws IOException {
        network.close();
    }

    @Test
    void withOnlyAJdkTheDemoSaysWhyItUsesASoftwareVault() {
        assertThat(demo.err()).containsPattern("post-quantum keys go into a SOFTWARE VAULT.*no C compiler");
        JsonNode summary = Cli.json(demo);
        assertThat(summary.get("verified").asInt()).isEqualTo(2);
        assertThat(summary.get("vault").asString()).isEqualTo("software");
        assertThat(summary.get("folder").asString()).isEqualTo(DEMO);
    }

    @Test
    void eachLibraryIsInstalledWithItsSourcesAndASecondBuildGaveTheSameBytes() throws IOException {
        String version = Archive.version();
        try (Stream<Path> modules = Files.list(Checkout.root().resolve("lib"))) {
            assertThat(modules.map(module -> "chancery-" + module.getFileName()))
                    .isNotEmpty()
                    .allSatisfy(name -> {
                        Path installed = repository.resolve("org/chancery/" + name + "/" + version);
                        String jar = name + "-" + version + ".jar";
                        assertThat(installed.resolve(jar))
                                .hasSameBinaryContentAs(Archive.shared().home.resolve("lib/" + jar));
                        assertThat(installed.resolve(name + "-" + version + "-sources.jar"))
                                .isNotEmptyFile();
                    });
        }
    }

    @Test
    void theOtherProjectGetsOnlyVersionsThatChanceryShipsAndNoSpring() throws IOException {
        try (Stream<Path> jars = Files.list(project.resolve("target/lib"))) {
            assertThat(jars.map(jar -> jar.getFileName().toString()))
                    .isNotEmpty()
                    .noneMatch(name -> name.startsWith("spring"))
                    .allSatisfy(name -> assertThat(Archive.shared().home.resolve("lib/" + name))
                            .exists());
        }
    }

    @Test
    void itVerifiesTheDemosPassportAndSignsOneThatOnlyItsOwnCscaVouchesFor() throws IOException {
        String passport = DEMO + "/documents/SP0000001";
        assertThat(example("VerifyDocument", passport, DEMO + "/masterlist.ml").succeeded())
                .startsWith("VALID");

        example("SignDocument", passport, "/home/user/signed").succeeded();

        assertThat(example("VerifyDocument", "/home/user/signed", DEMO + "/masterlist.ml")
                        .out())
                .startsWith("NOT VALID");
        Path signed = machine.home.resolve("signed");
        Cli.run("verify", signed, "--trust", signed.resolve("csca.cer"), "--require", "post-quantum")
                .succeeded();
    }

    @Test
    void theArchivesServiceSignsItsBatchAndTheArchivesAgentWritesAChip() throws Exception {
        Network.Running service = network.start(machine.command("chancery", "serve", "--data", DEMO + "/installation"));
        service.await(List.of(
                "bash",
                "-c",
                "exec 3<>/dev/tcp/127.0.0.1/8303 && printf 'GET /health/ready HTTP/1.0\\r\\n\\r\\n' >&3"
                        + " && read -r _ status _ <&3 && ((status == 200))"));
        String script = """
                cd /home/user
                chancery login officer-a --password-file %s/installation/officers/officer-a.password --save officer.token
                chancery token create example --facility print-1 --roles submitter,agent --save token --token-file officer.token
                chancery batch specimens holders --documents 1 --prefix EX
                chancery batch results "$(chancery batch submit holders/batch.csv --token-file token)" --token-file token
                cd /opt
                chancery agent --encoder virtual --once --out /home/user/chips --token-file /home/user/token
                # Without one of its data groups, it is a document that nobody has issued.
                rm /home/user/chips/EX0000001/DG11.bin
                """.formatted(DEMO);

        assertThat(network.run(machine.command("bash", "-ec", script)).succeeded())
                .contains("1 encoded");
        assertThat(example("SendBatch", SERVER, "/home/user/token", "/home/user/chips/EX0000001")
                        .succeeded())
                .contains("Document 1 has an EF.SOD", "1 of 1 signed");
        service.stop(Duration.ofMinutes(1));
    }

    private static Result example(String program, String... arguments) throws IOException {
        return network.run(machine.command(
                        JAVA_HOME + "/bin/java",
                        "-cp",
                        "/project/target/classes:/project/target/lib/*",
                        "org.example.passports." + program)
                .arguments(List.of(arguments))
                .mount(project, "/project", false));
    }

    /** Maven reads the user's own repository as it would a remote one, and so never writes to it. */
    private static String settingsWithTheUsersRepository() {
        String source = """
                <id>users-own</id><url>%s</url>
                <releases><checksumPolicy>ignore</checksumPolicy></releases><snapshots><enabled>false</enabled></snapshots>
                """.formatted(Path.of(System.getProperty("user.home"), ".m2", "repository")
                .toUri());
        return """
                <settings>
                  <profiles><profile>
                    <id>fallback</id>
                    <repositories><repository>%s</repository></repositories>
                    <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                  </profile></profiles>
                  <activeProfiles><activeProfile>fallback</activeProfile></activeProfiles>
                </settings>
                """.formatted(source, source);
    }
}
