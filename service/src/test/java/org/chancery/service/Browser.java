package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

/** A person at the console in Chromium, who finds things by their labels. There is one window, so one person at a time. */
final class Browser {
    private static final ChromeDriver DRIVER = Chromium.DRIVER;

    private final Office office;

    private Browser(Office office) {
        this.office = office;
    }

    static Browser stranger(Office office) {
        // The page that is open may be renewing itself from a service that has stopped.
        DRIVER.get("about:blank");
        DRIVER.manage().logs().get(LogType.BROWSER);
        DRIVER.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        Inspection.resetView();
        return new Browser(office);
    }

    static Browser of(Visitor visitor) {
        Browser browser = stranger(visitor.office);
        DRIVER.executeCdpCommand(
                "Network.setCookie",
                Map.of(
                        "name",
                        "chancery_console",
                        "value",
                        visitor.cookie,
                        "url",
                        visitor.office.service.url().toString(),
                        "path",
                        "/console",
                        "httpOnly",
                        true));
        return browser;
    }

    Browser open(String path) {
        DRIVER.get(office.service.url() + path);
        return this;
    }

    /** Follows the first link, or presses the first button, that starts with these words, and waits for the next page. */
    Browser press(String words) {
        return leaveBy(() -> find("//main//*[self::a or self::button]", words).click());
    }

    /** The same, within the table row that holds the text. */
    Browser press(String words, String rowText) {
        String row = "//tr[contains(., " + literal(rowText) + ")]";
        return leaveBy(() -> find(row + "//*[self::a or self::button]", words).click());
    }

    Browser unfold(String words) {
        find("//summary", words).click();
        return this;
    }

    Browser fill(String label, String text) {
        WebElement field = field(label);
        field.clear();
        field.sendKeys(text);
        return this;
    }

    Browser select(String label, String option) {
        field(label).findElement(By.xpath(".//option" + startsWith(option))).click();
        return this;
    }

    /** Clicks a box or a radio button. */
    Browser tick(String label) {
        find("//label", label).click();
        return this;
    }

    Browser upload(String label, Path... files) {
        field(label)
                .sendKeys(Arrays.stream(files)
                        .map(file -> file.toAbsolutePath().toString())
                        .collect(Collectors.joining("\n")));
        return this;
    }

    /** Types wherever the focus is. */
    Browser keys(CharSequence... keys) {
        DRIVER.switchTo().activeElement().sendKeys(keys);
        return this;
    }

    Browser enter() {
        return leaveBy(() -> keys(Keys.ENTER));
    }

    /** For a page that renews itself. */
    Browser await(String text) {
        until(() -> text().contains(text));
        return this;
    }

    /** Where a link leads. */
    String address(String words) {
        return find("//main//a", words).getDomAttribute("href");
    }

    String value(String label) {
        return field(label).getDomProperty("value");
    }

    String text() {
        return DRIVER.findElement(By.tagName("body")).getText();
    }

    List<String> texts(String cssSelector) {
        return DRIVER.findElements(By.cssSelector(cssSelector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    String path() {
        return URI.create(DRIVER.getCurrentUrl()).getPath();
    }

    /** Fails on a WCAG 2.2 AA violation, an error in the browser's console, or a page wider than its window. */
    Browser check(String name) {
        Inspection.inspect(name);
        return this;
    }

    private Browser leaveBy(Runnable act) {
        DRIVER.executeScript("window.left = true");
        act.run();
        until(() ->
                Boolean.TRUE.equals(DRIVER.executeScript("return !window.left && document.readyState === 'complete'")));
        return this;
    }

    /** The limit guards against a hang, and is no measure of speed. */
    private void until(BooleanSupplier condition) {
        Instant limit = Instant.now().plus(Duration.ofMinutes(2));
        while (!holds(condition)) {
            assertThat(Instant.now()).as("waiting for the page").isBefore(limit);
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }

    /** A page that is being replaced cannot be asked. */
    private static boolean holds(BooleanSupplier condition) {
        try {
            return condition.getAsBoolean();
        } catch (WebDriverException e) {
            return false;
        }
    }

    private WebElement field(String label) {
        return DRIVER.findElement(By.id(find("//label[@for]", label).getDomAttribute("for")));
    }

    private WebElement find(String elements, String words) {
        return DRIVER.findElements(By.xpath(elements + startsWith(words))).stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing says '" + words + "' on " + path() + ":\n" + text()));
    }

    private static String startsWith(String words) {
        return "[starts-with(normalize-space(), " + literal(words) + ")]";
    }

    private static String literal(String text) {
        return text.contains("'") ? '"' + text + '"' : "'" + text + "'";
    }
}
