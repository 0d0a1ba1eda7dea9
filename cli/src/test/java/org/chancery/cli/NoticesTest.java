package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void everyRuntimeDependencyHasItsLicenceListed() throws IOException {
        List<String> listed = listed();
        assertThat(dependencies())
                .contains("org.jmrtd:jmrtd")
                .filteredOn(dependency -> listed.stream().noneMatch(entry -> covers(entry, dependency)))
                .as("missing from THIRD-PARTY.md")
                .isEmpty();
    }

    @Test
    void nothingIsListedThatIsNoLongerUsed() throws IOException {
        List<String> dependencies = dependencies();
        assertThat(listed())
                .filteredOn(entry -> dependencies.stream().noneMatch(dependency -> covers(entry, dependency)))
                .as("needless in THIRD-PARTY.md")
                .isEmpty();
    }

    /** As Maven resolved them for this build. */
    private static List<String> dependencies() throws IOException {
        return found("([\\w.-]+:[\\w.-]+):jar:", "cli/target/runtime-dependencies.txt");
    }

    private static List<String> listed() throws IOException {
        return found("`([\\w.*-]+:[\\w.*-]+)`", "THIRD-PARTY.md");
    }

    private static List<String> found(String pattern, String name) throws IOException {
        Path file = Checkout.root().resolve(name);
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static boolean covers(String entry, String dependency) {
        return dependency.matches(entry.replace(".", "\\.").replace("*", ".*"));
    }
}
