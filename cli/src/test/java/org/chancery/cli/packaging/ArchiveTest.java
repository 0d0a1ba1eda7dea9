package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.bench.startup.Samples;
import org.chancery.cli.Cli;
import org.chancery.keys.Digest;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The distribution as its user gets it. {@link DistributionInUseTest} runs its {@code demo}, {@code serve} and {@code agent}. */
@Tag("slow")
class ArchiveTest {
    private final Archive archive = Archive.shared();

    @Test
    void itsNameAndItsCommandTellTheVersionAndItsChecksumHolds(@TempDir Path folder) throws IOException {
        String version = Archive.version();
        Path link = Files.createSymbolicLink(folder.resolve("chancery"), archive.home.resolve("bin/chancery"));

        assertThat(archive.file).hasFileName("chancery-" + version + ".tar.gz");
        assertThat(Command.of(link, "--version")
                        .with("JAVA_HOME", System.getProperty("java.home"))
                        .with("CHANCERY_START_CACHE", "off")
                        .run()
                        .succeeded())
                .isEqualTo("Chancery " + version + "\n");
        Command.of("sha256sum", "--check", archive.file + ".sha256")
                .in(archive.file.getParent())
                .run()
                .succeeded();
    }

    @Test
    void itStartsFromItsCacheAndPassesInSilenceOverADamagedOne() throws IOException {
        Path home = Tools.scratch("user");
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
        Object[] verify = Samples.in(home).commands().get("verify").toArray();
        Result uncached =
                asUser(home, verify).with("CHANCERY_START_CACHE", "off").run();

        String loaded = asUser(home, verify)
                .with("CHANCERY_JAVA_OPTS", "-Xlog:class+load")
                .run()
                .succeeded();
        assertThat(loaded)
                .contains("org.bouncycastle.asn1.ASN1Sequence source: shared objects file")
                .doesNotContain("org.springframework");

        // As a failing disk would do it, with nothing for the launcher to see.
        Command.of("bash", "-ec", """
        cd "$0"/.cache/chancery/*
        dd if=/dev/zero of=classes.aot bs=1M seek=2 count=8 conv=notrunc
        source "$1/scripts/quick-start.sh"
        ingredients "$2" "$1/chancery.jar" "$(pwd -P)/classes.aot" >made-from
        """, home, archive.home.toRealPath(), System.getProperty("java.home"))
                .run()
                .succeeded();
        assertThat(asUser(home, verify).run()).isEqualTo(new Result(0, uncached.succeeded(), ""));
        assertThat(asUser(home, verify)
                        .with("CHANCERY_JAVA_OPTS", "-Xlog:class+load")
                        .run()
                        .succeeded())
                .contains("org.chancery.cli.Chancery source: file:");
    }

    @Test
    void itsStartIsMeasuredBesideAJvmThatDoesNothing() {
        Result bench = asUser(Tools.scratch("user"), "bench", "start-up", "--rounds", 1, "--json")
                .run();

        bench.succeeded();
        JsonNode results = Cli.json(bench).get("results");
        assertThat(results.findValuesAsString("name"))
                .contains("start-up", "start-up/inspect", "start-up/batch-check", "start-up/cache");
        assertThat(results.at("/0/spread/rounds").asInt()).isEqualTo(5);
    }

    private Command asUser(Path home, Object... arguments) {
        return Command.of(Stream.concat(Stream.of(archive.home.resolve("bin/chancery")), Stream.of(arguments))
                        .toArray())
                .with("JAVA_HOME", System.getProperty("java.home"))
                .with("XDG_CACHE_HOME", home.resolve(".cache"))
                .with("XDG_DATA_HOME", home)
                .with("CHANCERY_START_CACHE", "wait");
    }

    @Test
    void itsEntriesBearNoTraceOfWhoBuiltItOrWhen() {
        String listing = Command.of("tar", "--utc", "--numeric-owner", "-tvzf", archive.file)
                .run()
                .succeeded();

        assertThat(listing.lines())
                .isNotEmpty()
                .allMatch(line ->
                        line.matches("(-rw-r--r--|[-d]rwxr-xr-x) 0/0 +\\d+ 2026-01-01 00:00 chancery-[\\d.]+/.*"))
                .noneMatch(line -> line.contains("stray-pin"));
    }

    @Test
    void theBillOfMaterialsListsExactlyTheJarsThatAreShipped() throws IOException {
        JsonNode bill = JsonMapper.shared().readTree(archive.home.resolve("bom.cdx.json"));
        var listed = new TreeMap<String, String>();
        for (JsonNode component : bill.get("components")) {
            assertThat(component.path("licenses"))
                    .as("%s", component.get("purl"))
                    .isNotEmpty();
            component
                    .get("hashes")
                    .valueStream()
                    .filter(hash -> hash.get("alg").asString().equals("SHA-256"))
                    .forEach(hash -> listed.put(
                            component.get("name").asString() + "-"
                                    + component.get("version").asString() + ".jar",
                            hash.get("content").asString()));
        }
        var shipped = new TreeMap<String, String>();
        try (Stream<Path> jars = Files.list(archive.home.resolve("lib"))) {
            for (Path jar : jars.toList()) {
                shipped.put(
                        jar.getFileName().toString(),
                        HexFormat.of().formatHex(Digest.SHA_256.hash(Files.readAllBytes(jar))));
            }
        }

        assertThat(bill.get("bomFormat").asString()).isEqualTo("CycloneDX");
        assertThat(bill.at("/metadata/component/version").asString()).isEqualTo(Archive.version());
        assertThat(listed).isNotEmpty().isEqualTo(shipped);
        assertThat(shipped.keySet()).noneMatch(name -> name.matches(".*(junit|testkit|jazzer).*"));
    }

    @Test
    void itCarriesWhatAnOperatorNeedsAndAllThatItsManualLinksTo() throws IOException {
        assertThat(List.of(
                        "LICENSE",
                        "NOTICE",
                        "THIRD-PARTY.md",
                        "ldap/pkd.ldif",
                        "monitoring/alerts.yml",
                        "helm/files/alerts.yml"))
                .allSatisfy(name -> assertThat(archive.home.resolve(name)).isNotEmptyFile());
        assertThat(archive.home.resolve("hsm-config/provision")).isExecutable();
        try (Stream<Path> pages =
                Files.find(archive.home, 2, (path, _) -> path.toString().endsWith(".md"))) {
            for (Path page : pages.toList()) {
                assertThat(Pattern.compile("]\\(([^)#:]+)[)#]")
                                .matcher(Files.readString(page))
                                .results())
                        .allSatisfy(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("in %s", page)
                                .exists());
            }
        }
    }
}
