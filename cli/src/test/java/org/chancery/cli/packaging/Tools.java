package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import tools.jackson.databind.JsonNode;

/** The programs that judge the deployment files, and those that stand in for a container engine. */
final class Tools {
    private static final Map<String, Path> FOUND = new ConcurrentHashMap<>();

    private Tools() {}

    /** Installs it if need be. */
    static Path path(String name) {
        return FOUND.computeIfAbsent(name, _ -> printedBy("scripts/deployment-tool " + name));
    }

    static Command command(String name, Object... arguments) {
        return Command.of(Stream.concat(Stream.of(path(name)), Arrays.stream(arguments))
                        .toArray())
                .in(Checkout.root());
    }

    /** Where the checkout's scripts keep what they install. */
    static Path folder() {
        return printedBy("source scripts/conda.sh && echo \"$tools_dir\"");
    }

    static Path printedBy(String script) {
        return Path.of(Command.of("bash", "-c", script)
                .in(Checkout.root())
                .run()
                .succeeded()
                .strip());
    }

    static Path scratch(String name) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Checkout.root().resolve("cli/target/scratch")), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    /** The commands that a page of the manual gives under a heading. */
    static String commandsUnder(String page, String heading) throws IOException {
        String text = Files.readString(Checkout.root().resolve("docs").resolve(page));
        Matcher block = Pattern.compile("(?s)\n#+ " + Pattern.quote(heading) + "\n.*?```s[hql]+\n(.*?)```")
                .matcher(text);
        assertThat(block.find()).as("%s in %s", heading, page).isTrue();
        return block.group(1);
    }
}
