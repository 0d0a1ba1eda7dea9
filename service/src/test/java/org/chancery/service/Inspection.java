package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.springframework.core.io.ClassPathResource;

/**
 * Judges the page that Chromium shows. With {@code -Dscreenshots} it does so wide and narrow, light and dark, and saves a
 * picture of each in {@code target/screenshots}; with {@code -Dscreenshots=REGEX}, for the pages of such names.
 */
final class Inspection {
    private static final ChromeDriver DRIVER = Chromium.DRIVER;
    private static final String WANTED = System.getProperty("screenshots");
    private static final String AXE = axe();
    private static final String RUN_AXE = """
            const done = arguments[0];
            const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
            axe.run({runOnly: tags, resultTypes: ['violations'], preload: false}).then(
                result => done(result.violations.flatMap(rule => rule.nodes.map(
                    node => `${rule.id}: ${node.html} ${node.failureSummary}`))),
                failure => done([String(failure)]));
            """;

    private record View(String name, int width, String scheme) {}

    private static final View USUAL = new View("wide", 1280, "light");
    private static final View NARROW = new View("narrow", 768, "light");
    private static final View DARK = new View("dark", 1280, "dark");

    private Inspection() {}

    static void resetView() {
        show(USUAL);
    }

    static void inspect(String name) {
        boolean pictured = WANTED != null && (WANTED.equals("true") || name.matches(WANTED));
        for (View view : pictured ? List.of(NARROW, DARK, USUAL) : List.of(USUAL)) {
            if (pictured) {
                show(view);
                save(name + "-" + view.name(), view);
            }
            assertThat(violations()).as("axe-core on %s, %s", name, view.name()).isEmpty();
            assertThat(number("scrollWidth")).as("the width of %s", name).isLessThanOrEqualTo(view.width());
        }
        assertThat(errors()).as("the browser's console on %s", name).isEmpty();
    }

    /** What axe-core finds wrong with the page. */
    static List<String> violations() {
        if (!Boolean.TRUE.equals(DRIVER.executeScript("return 'axe' in window"))) {
            DRIVER.executeCdpCommand("Runtime.evaluate", Map.of("expression", AXE));
        }
        return ((List<?>) DRIVER.executeAsyncScript(RUN_AXE))
                .stream().map(String::valueOf).toList();
    }

    /** Since the last call. Chromium also logs the status of a refused form or an error page, which is no fault of the page. */
    static List<String> errors() {
        return DRIVER.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message ->
                        !message.matches("\\S+/console/(?!assets)\\S* - Failed to load resource: .* status of 4.*"))
                .toList();
    }

    private static void show(View view) {
        DRIVER.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", view.width(), "height", 800, "deviceScaleFactor", 1, "mobile", false));
        DRIVER.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", view.scheme()))));
    }

    private static void save(String name, View view) {
        Map<String, Object> whole =
                Map.of("x", 0, "y", 0, "width", view.width(), "height", number("scrollHeight"), "scale", 1);
        Object picture = DRIVER.executeCdpCommand(
                        "Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", whole))
                .get("data");
        try {
            Path folder = Files.createDirectories(Path.of("target", "screenshots"));
            Files.write(folder.resolve(name + ".png"), Base64.getDecoder().decode(picture.toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long number(String property) {
        return (Long) DRIVER.executeScript("return document.documentElement." + property);
    }

    private static String axe() {
        try {
            return new ClassPathResource("axe.min.js").getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
