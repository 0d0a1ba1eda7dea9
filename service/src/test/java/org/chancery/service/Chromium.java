package org.chancery.service;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.logging.Level;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The one real browser of all tests. It is installed if need be, never skipped, and stops with this process. */
final class Chromium {
    static final ChromeDriver DRIVER = start();

    private Chromium() {}

    private static ChromeDriver start() {
        List<String> programs = Command.of(Checkout.root().resolve("scripts/chromium"))
                .run()
                .succeeded()
                .lines()
                .toList();
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(new File(programs.get(1)))
                .withTimeout(Duration.ofMinutes(2))
                .build();
        var driver = new ChromeDriver(service, options().setBinary(programs.get(0)));
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        return driver;
    }

    private static ChromeOptions options() {
        var options = new ChromeOptions()
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--hide-scrollbars")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage", "--no-proxy-server", "--lang=en-GB")
                // No name resolves, so nothing but loopback can be reached.
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (new UnixSystem().getUid() == 0) {
            // Chromium does not start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        var logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return options;
    }
}
