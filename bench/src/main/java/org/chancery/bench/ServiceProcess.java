package org.chancery.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.chancery.service.Service;
import org.chancery.service.Settings;
import org.chancery.service.database.Database;

/** The service in a JVM of its own, whose heap is limited. It ends with the first {@link OutOfMemoryError}. */
public final class ServiceProcess implements AutoCloseable {
    public static final int HEAP_MEGABYTES = 512;

    private final Process process;
    private final URI url;
    private final String bootstrapSecret;

    public ServiceProcess(Path data, Path vaults, Map<String, String> environment) throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseParallelGC",
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                ServiceProcess.class.getName(),
                data.toString(),
                vaults.toString());
        // The caller's settings may name a real installation.
        builder.environment().keySet().removeIf(name -> name.startsWith("CHANCERY_DATABASE_"));
        builder.environment().putAll(environment);
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try {
            url = URI.create(nextLine());
            bootstrapSecret = nextLine();
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Prints its URL and its bootstrap secret, and serves until its input ends. */
    static void main(String[] arguments) throws IOException {
        Settings settings = Settings.local(Path.of(arguments[0]), 0)
                .withVaults(Path.of(arguments[1]))
                .withDatabase(Database.configured(System.getenv()));
        try (Service running = Service.start(settings)) {
            System.out.println(running.url());
            System.out.println(running.bootstrapSecret().orElse(""));
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    public URI url() {
        return url;
    }

    /** Empty for a replica that joins an installation. */
    public String bootstrapSecret() {
        return bootstrapSecret;
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }

    private String nextLine() throws IOException {
        String line = process.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException("The benchmark's service did not start");
        }
        return line;
    }
}
