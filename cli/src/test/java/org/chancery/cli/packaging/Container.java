package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A container without an engine. Bubblewrap gives it a read-only root, only the stated mounts and variables, a user
 * without capabilities, and the process number 1. Its user owns every file that the test's own user does.
 */
final class Container {
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final Path TOOLS = Tools.folder();
    private static final String USUAL_PATH = "%s/bin:/usr/sbin:/usr/bin:/sbin:/bin:%s:%s"
            .formatted(
                    JAVA_HOME,
                    Tools.path("curl").getParent(),
                    Tools.printedBy("hsm-config/openssl").getParent());
    private static final List<String> SYSTEM = List.of(
            "/usr",
            "/bin",
            "/sbin",
            "/lib",
            "/lib64",
            "/etc/alternatives",
            "/etc/ld.so.cache",
            "/etc/ssl",
            "/etc/java-25-openjdk");

    private final Map<String, String> environment = new TreeMap<>(Map.of("PATH", USUAL_PATH, "JAVA_HOME", JAVA_HOME));
    // Sorted, so that a folder is mounted before those within it.
    private final Map<String, List<String>> mounts = new TreeMap<>();
    private List<String> entryPoint = List.of();
    private List<String> arguments = List.of();
    private String user = "0";
    private String folder = "/";

    Container set(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    String path() {
        return environment.get("PATH");
    }

    Container mount(Path source, String target, boolean writable) {
        mounts.put(target, List.of(writable ? "--bind" : "--ro-bind", source.toString(), target));
        return this;
    }

    Container tmpfs(String target) {
        mounts.put(target, List.of("--tmpfs", target));
        return this;
    }

    /** As with Docker and Kubernetes, another entry point drops the image's arguments. */
    Container entryPoint(List<String> words) {
        entryPoint = words;
        return arguments(List.of());
    }

    Container arguments(List<String> words) {
        arguments = words;
        return this;
    }

    /** A number, with or without its group after a colon. */
    Container user(String number) {
        user = number.replaceFirst(":.*", "");
        return this;
    }

    Container in(String workingFolder) {
        folder = workingFolder;
        return this;
    }

    List<String> commandLine(Path hosts) throws IOException {
        return commandLine(
                hosts, Stream.concat(entryPoint.stream(), arguments.stream()).toList());
    }

    /** For another program among the same files and variables, such as a health check. */
    List<String> commandLine(Path hosts, List<String> program) throws IOException {
        assertThat(user).as("the container's user").isNotEqualTo("0");
        Path passwd = Files.writeString(
                Tools.scratch("etc").resolve("passwd"), "chancery:x:%s:%s::/tmp:/bin/sh\n".formatted(user, user));
        var words = new ArrayList<>(
                List.of(Tools.path("bwrap").toString(), "--unshare-user", "--uid", user, "--gid", user));
        words.addAll(List.of("--cap-drop", "ALL", "--unshare-pid", "--as-pid-1", "--unshare-ipc", "--die-with-parent"));
        words.addAll(List.of("--unshare-uts", "--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"));
        SYSTEM.forEach(path -> words.addAll(List.of("--ro-bind-try", path, path)));
        words.addAll(
                List.of("--ro-bind", hosts.toString(), "/etc/hosts", "--ro-bind", passwd.toString(), "/etc/passwd"));
        mounts.values().forEach(words::addAll);
        Stream.of(JAVA_HOME, TOOLS.toString()).forEach(path -> words.addAll(List.of("--ro-bind", path, path)));
        words.addAll(List.of("--remount-ro", "/", "--chdir", folder, "--clearenv", "--setenv", "HOME", "/tmp"));
        environment.forEach((name, value) -> words.addAll(List.of("--setenv", name, value)));
        words.add("--");
        words.addAll(program);
        return words;
    }
}
