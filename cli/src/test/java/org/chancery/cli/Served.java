package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.chancery.client.ChanceryClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code chancery serve} in a process of its own. */
final class Served implements AutoCloseable {
    final String url;
    final JsonNode started;
    final Path log;
    private final Process process;

    Served(Path data, Map<String, String> environment, String... options) throws IOException {
        log = Files.createTempFile(data.getParent(), "serve", ".log");
        var builder = new ProcessBuilder(
                Installed.COMMAND.toString(), "serve", "--data", data.toString(), "--port", "0", "--json");
        builder.command().addAll(List.of(options));
        builder.environment().putAll(environment);
        process = builder.redirectError(log.toFile()).start();
        String json = process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .takeWhile(line -> !line.equals("}"))
                .collect(Collectors.joining());
        assertThat(json).as(Files.readString(log)).isNotEmpty();
        started = JsonMapper.shared().readTree(json + "}");
        url = started.get("url").asString();
    }

    Served(Path data) throws IOException {
        this(data, Map.of());
    }

    ChanceryClient client() {
        return ChanceryClient.of(URI.create(url));
    }

    ChanceryClient bootstrap() {
        return client().as(started.get("bootstrapSecret").asString());
    }

    long pid() {
        return process.pid();
    }

    /** As {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
