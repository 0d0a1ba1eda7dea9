package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DemoConsoleTest {
    private final HttpClient browser = HttpClient.newBuilder()
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    @Test
    void theDemoStaysOpenAndTellsHowToSignIn() throws Exception {
        Path out = Installed.scratch("demo").resolve("out");
        Process demo = new ProcessBuilder(
                        Installed.COMMAND.toString(),
                        "demo",
                        "--serve",
                        "--vault=software",
                        "--documents=3",
                        "--out=" + out)
                .redirectErrorStream(true)
                .start();
        try {
            BufferedReader printed = demo.inputReader(StandardCharsets.UTF_8);
            String told =
                    printed.lines().takeWhile(line -> !line.contains("Ctrl-C")).collect(Collectors.joining("\n"));
            URI console = URI.create(found("open at (\\S+)\\. ", told));
            assertThat(told).contains("officer-a", "officer-b", "otpauth://");

            // The demo's own approvals have used the codes up to the next one.
            String page = "used already";
            while (page.contains("used already")) {
                demo.outputWriter().append('\n').flush();
                page = signIn(
                        console, found("Password +(\\S+)", told), found("officer-a: (\\d{6})", printed.readLine()));
                Thread.sleep(page.contains("used already") ? 5000 : 0);
            }

            assertThat(page).contains("<h1>Overview", "Test installation", "Documents signed each day");
        } finally {
            demo.destroy();
            demo.onExit().join();
        }
        assertThat(out.resolve("summary.json")).exists();
    }

    private String signIn(URI console, String password, String code) throws IOException, InterruptedException {
        String token = found("name=\"_token\" value=\"(\\w+)\"", send(HttpRequest.newBuilder(console)));
        return send(HttpRequest.newBuilder(console.resolve("/console/sign-in"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "_token=%s&name=officer-a&password=%s&code=%s".formatted(token, password, code))));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return browser.send(request.build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    private static String found(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        assertThat(matcher.find()).as(text).isTrue();
        return matcher.group(1);
    }
}
