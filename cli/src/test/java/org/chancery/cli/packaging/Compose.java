package org.chancery.cli.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.testkit.Command.Result;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the services that {@code docker compose config} renders, in the order that they declare. */
final class Compose implements AutoCloseable {
    private final JsonNode services = rendered().get("services");
    private final Path volumes = Tools.scratch("volumes");
    private final Network network;
    private final Set<String> begun = new HashSet<>();
    private final Map<String, Network.Running> running = new LinkedHashMap<>();

    Compose() throws IOException {
        network = new Network(services.propertyNames());
    }

    static JsonNode rendered() {
        return JsonMapper.shared()
                .readTree(Tools.command("docker-compose", "--profile", "*", "config", "--format", "json")
                        .run()
                        .succeeded());
    }

    /** The Dockerfile's stage that yields this service's image, unless the image is not ours. */
    static Optional<String> stageOf(JsonNode service, JsonNode services) {
        return services.valueStream()
                .filter(other -> other.has("build") && other.get("image").equals(service.get("image")))
                .map(other -> other.at("/build/target").asString())
                .findFirst();
    }

    /** As {@code up --wait}. */
    void up() throws IOException {
        for (String name : services.propertyNames()) {
            if (!services.get(name).has("profiles")) {
                begin(name);
            }
        }
        for (String name : running.keySet()) {
            awaitHealth(name);
        }
    }

    /** As {@code stop}. The volumes stay. */
    void stop() throws IOException, InterruptedException {
        for (String name : List.copyOf(running.keySet()).reversed()) {
            String grace = services.get(name).path("stop_grace_period").asString("10s");
            running.remove(name).stop(Duration.parse("PT" + grace));
        }
        begun.clear();
    }

    /** As {@code run}. */
    Result run(String name, List<String> arguments) throws IOException {
        Container container = container(name);
        return network.run(arguments.isEmpty() ? container : container.arguments(arguments));
    }

    Network.Running running(String name) {
        return running.get(name);
    }

    Path volume(String name) throws IOException {
        return Files.createDirectories(volumes.resolve(name));
    }

    private void begin(String name) throws IOException {
        if (!begun.add(name)) {
            return;
        }
        for (String needed : services.get(name).path("depends_on").propertyNames()) {
            begin(needed);
            awaitHealth(needed);
        }
        if (services.get(name).has("restart")) {
            running.put(name, network.start(container(name)));
        } else {
            network.run(container(name)).succeeded();
        }
    }

    private void awaitHealth(String name) throws IOException {
        List<String> test = Tools.texts(services.get(name).at("/healthcheck/test"));
        if (!test.isEmpty()) {
            running.get(name).await(test.subList(1, test.size()));
        }
    }

    private Container container(String name) throws IOException {
        JsonNode service = services.get(name);
        Optional<String> stage = stageOf(service, services);
        Container container = stage.isPresent() ? Dockerfile.container(stage.get()) : Dockerfile.postgres();
        if (service.hasNonNull("entrypoint")) {
            container.entryPoint(Tools.texts(service.get("entrypoint")));
        }
        if (service.hasNonNull("command")) {
            container.arguments(Tools.texts(service.get("command")));
        }
        service.optional("user").ifPresent(user -> container.user(user.asString()));
        service.optional("working_dir").ifPresent(folder -> container.in(folder.asString()));
        service.path("environment").forEachEntry((variable, value) -> container.set(variable, value.asString()));
        Tools.texts(service.path("tmpfs")).forEach(target -> container.tmpfs(target.replaceFirst(":.*", "")));
        for (JsonNode mount : service.path("volumes")) {
            String source = mount.get("source").asString();
            container.mount(
                    mount.get("type").asString().equals("bind") ? Path.of(source) : volume(source),
                    mount.get("target").asString(),
                    !mount.path("read_only").asBoolean(false));
        }
        return container;
    }

    @Override
    public void close() throws IOException {
        network.close();
    }
}
