package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.chancery.testkit.Command.Result;
import tools.jackson.databind.JsonNode;

/** Does for a release's pods what a kubelet would: their volumes, init containers, probes and end. */
final class Cluster {
    private final Network network;
    private final Path folder = Tools.scratch("cluster");
    private final Map<String, Map<String, String>> secrets = new HashMap<>();
    private final Map<String, Path> claims = new HashMap<>();
    private final Map<String, Path> vendorFiles;

    /** The vendor's image holds the given files, by their paths in it. */
    Cluster(Network network, Map<String, Path> vendorFiles) {
        this.network = network;
        this.vendorFiles = vendorFiles;
    }

    /** A replica. */
    record Pod(JsonNode specification, Network.Running running) {
        /** Waits for the startup and readiness probes, and then asks the liveness probe once. */
        void awaitProbes() throws IOException {
            running.await(probe("startupProbe"));
            running.await(probe("readinessProbe"));
            running.exec(probe("livenessProbe")).succeeded();
        }

        int port() {
            return specification.at("/containers/0/ports/0/containerPort").asInt();
        }

        void delete() throws IOException, InterruptedException {
            long begun = System.nanoTime();
            running.exec(Tools.texts(specification.at("/containers/0/lifecycle/preStop/exec/command")))
                    .succeeded();
            running.stop(Duration.ofSeconds(
                            specification.get("terminationGracePeriodSeconds").asInt())
                    .minusNanos(System.nanoTime() - begun));
        }

        /** A kubelet does not check the certificate. It calls the pod's address, which is not 127.0.0.1. */
        private List<String> probe(String kind) {
            JsonNode get = specification.at("/containers/0/" + kind + "/httpGet");
            assertThat(get.get("port")).isEqualTo(specification.at("/containers/0/ports/0/name"));
            String url = "%s://127.0.0.2:%d%s"
                    .formatted(
                            get.get("scheme").asString(),
                            port(),
                            get.get("path").asString());
            return List.of("curl", "--fail", "--silent", "--show-error", "--insecure", url);
        }
    }

    void putSecret(String name, Map<String, String> keys) {
        secrets.put(name, keys);
    }

    void deleteSecret(String name) {
        secrets.remove(name);
    }

    void putClaim(String name, Path volume) {
        claims.put(name, volume);
    }

    Result migrate(Release release) throws IOException {
        JsonNode pod = release.pod("Job");
        return network.run(
                container(Dockerfile.container("service"), pod.at("/containers/0"), pod, volumes(release, pod)));
    }

    /** A pod that is started again under its name finds its claims as it left them. */
    Pod start(Release release, String name) throws IOException {
        JsonNode pod = release.pod("StatefulSet");
        Map<String, Path> volumes = volumes(release, pod);
        for (JsonNode template : release.one("StatefulSet").at("/spec/volumeClaimTemplates")) {
            String volume = template.at("/metadata/name").asString();
            volumes.put(volume, claims.computeIfAbsent(volume + "-" + name, _ -> Tools.scratch("claim")));
        }
        for (JsonNode first : pod.path("initContainers")) {
            var image = new Container();
            vendorFiles.forEach((target, source) -> image.mount(source, target, false));
            network.run(container(image, first, pod, volumes)).succeeded();
        }
        return new Pod(
                pod, network.start(container(Dockerfile.container("service"), pod.at("/containers/0"), pod, volumes)));
    }

    private static Container container(Container image, JsonNode wanted, JsonNode pod, Map<String, Path> volumes) {
        wanted.optional("command").ifPresent(words -> image.entryPoint(Tools.texts(words)));
        wanted.optional("args").ifPresent(words -> image.arguments(Tools.texts(words)));
        for (JsonNode variable : wanted.path("env")) {
            image.set(variable.get("name").asString(), variable.get("value").asString());
        }
        for (JsonNode mount : wanted.get("volumeMounts")) {
            image.mount(
                    volumes.get(mount.get("name").asString()),
                    mount.get("mountPath").asString(),
                    !mount.path("readOnly").asBoolean(false));
        }
        return image.user(pod.at("/securityContext/runAsUser").asString());
    }

    private Map<String, Path> volumes(Release release, JsonNode pod) throws IOException {
        var volumes = new HashMap<String, Path>();
        for (JsonNode volume : pod.get("volumes")) {
            volumes.put(volume.get("name").asString(), volume(release, volume));
        }
        return volumes;
    }

    private Path volume(Release release, JsonNode volume) throws IOException {
        if (volume.has("emptyDir")) {
            return Files.createTempDirectory(folder, "empty");
        } else if (volume.has("persistentVolumeClaim")) {
            return Objects.requireNonNull(
                    claims.get(volume.at("/persistentVolumeClaim/claimName").asString()));
        } else if (volume.has("secret")) {
            return project(secrets.get(volume.at("/secret/secretName").asString()));
        }
        var files = new HashMap<String, String>();
        if (volume.has("configMap")) {
            JsonNode map = release.one("ConfigMap");
            assertThat(volume.at("/configMap/name")).isEqualTo(map.at("/metadata/name"));
            map.get("data").forEachEntry((name, text) -> files.put(name, text.asString()));
        }
        for (JsonNode source : volume.at("/projected/sources")) {
            JsonNode secret = source.get("secret");
            Map<String, String> keys = secrets.get(secret.get("name").asString());
            if (keys != null || !secret.path("optional").asBoolean(false)) {
                String key = secret.at("/items/0/key").asString();
                assertThat(keys).as("%s", secret).containsKey(key);
                files.put(secret.at("/items/0/path").asString(), keys.get(key));
            }
        }
        return project(files);
    }

    /** As a kubelet lays them out: links into a hidden folder, which it can swap in one step. */
    private Path project(Map<String, String> files) throws IOException {
        Path volume = Files.createTempDirectory(folder, "files");
        Path current = Files.createDirectory(volume.resolve("..2026_01_01"));
        Files.createSymbolicLink(volume.resolve("..data"), current.getFileName());
        for (var file : files.entrySet()) {
            Path written = Files.writeString(current.resolve(file.getKey()), file.getValue());
            Files.setPosixFilePermissions(written, PosixFilePermissions.fromString("r--r-----"));
            Files.createSymbolicLink(volume.resolve(file.getKey()), Path.of("..data", file.getKey()));
        }
        return volume;
    }
}
