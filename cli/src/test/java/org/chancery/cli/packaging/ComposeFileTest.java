package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import org.chancery.cli.Cli;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The compose file and the Dockerfile as they are written. {@link ComposeStartTest} starts what they describe. */
class ComposeFileTest {
    private static final JsonNode SERVICES = Compose.rendered().get("services");

    @Test
    void hadolintFindsNothing() {
        assertThat(Tools.command("hadolint", "Dockerfile").run().succeeded()).isEmpty();
    }

    @Test
    void everyServiceIsConfinedAndNoneIsRoot() {
        assertThat(SERVICES).isNotEmpty().allSatisfy(service -> {
            assertThat(service.get("read_only").asBoolean()).isTrue();
            assertThat(Tools.texts(service.get("cap_drop"))).containsExactly("ALL");
            Optional<String> stage = Compose.stageOf(service, SERVICES);
            if (stage.isPresent()) {
                assertThat(service.has("user")).isFalse();
                assertThat(Dockerfile.stage(stage.get())).contains("USER 10001:10001");
            } else {
                assertThat(service.get("user").asString()).matches("[1-9]\\d*:[1-9]\\d*");
            }
        });
    }

    @Test
    void portsArePublishedOnLoopbackOnlyAndTheDatabaseHasNone() {
        assertThat(SERVICES.findValues("ports").stream().flatMap(JsonNode::valueStream))
                .extracting(port -> port.path("host_ip").asString("") + ":" + port.get("target"))
                .containsExactlyInAnyOrder("127.0.0.1:8303", "127.0.0.1:1389");
    }

    @Test
    void noSecretIsWrittenDownAndTheServiceNeverSeesTheOwners() {
        assertThat(SERVICES.findValues("environment").stream().flatMap(each -> each.propertyNames().stream()))
                .filteredOn(name -> name.matches(".*(PASSWORD|SECRET|TOKEN|PIN).*"))
                .isNotEmpty()
                .allMatch(name -> name.endsWith("_FILE"));
        assertThat(SERVICES.properties())
                .filteredOn(service -> service.getValue().toString().contains("owner-secret"))
                .extracting(Map.Entry::getKey)
                .containsExactlyInAnyOrder("prepare", "database", "migrate");
    }

    /** Docker gives a new volume to root, unless the image has a folder there that somebody else owns. */
    @Test
    void everyVolumeThatIsWrittenLiesOnAFolderOfTheImagesUser() throws IOException {
        var checked = new ArrayList<String>();
        for (JsonNode service : SERVICES) {
            Optional<String> stage = Compose.stageOf(service, SERVICES);
            for (JsonNode mount : service.path("volumes")) {
                String target = mount.get("target").asString();
                if (stage.isPresent() && !mount.has("read_only") && !target.equals("/tmp")) {
                    assertThat(String.join("\n", Dockerfile.stage(stage.get())))
                            .containsPattern("(?m)install --directory --owner 10001 [^&\n]* " + target + "( |$)");
                    checked.add(target);
                }
            }
        }
        assertThat(checked).contains("/var/lib/chancery/high-water");
    }

    @Test
    void everythingNamesTheSameVersion() throws IOException {
        String version = Archive.version();

        assertThat(Cli.run("lint", "--version").out().strip()).isEqualTo("Chancery " + version);
        assertThat(Checkout.root().resolve("helm/Chart.yaml")).content().contains("\nappVersion: " + version + "\n");
        assertThat(Checkout.root().resolve("examples/java/pom.xml"))
                .content()
                .contains(">" + version + "</chancery.version>");
        assertThat(SERVICES.findValuesAsString("image"))
                .filteredOn(image -> image.startsWith("chancery"))
                .isNotEmpty()
                .allMatch(image -> image.endsWith(":" + version));
    }
}
