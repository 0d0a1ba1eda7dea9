package org.chancery.bench.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.Service;
import org.chancery.service.Settings;

/** A new PKD in a JVM of its own, whose heap is limited. It ends with the first {@link OutOfMemoryError}. */
final class PkdProcess implements AutoCloseable {
    static final int HEAP_MEGABYTES = 512;

    private static final String VAULT = "software";
    private static final String PASSPHRASE = "CHANCERY_BENCH_PASSPHRASE";

    private final Process process;
    private final String password = UUID.randomUUID().toString();
    private final Authenticator approvers = Authenticator.generate();
    private final ChanceryClient service;
    private final ChanceryClient officer;

    PkdProcess(Path data) throws IOException {
        Files.createDirectories(data.resolve("vaults/keys"));
        Files.writeString(
                data.resolve("vaults/" + VAULT + ".vault"),
                "type = software\nfolder = keys\npassphrase-env = " + PASSPHRASE + "\n");
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseParallelGC",
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                PkdProcess.class.getName(),
                data.toString());
        builder.environment().put(PASSPHRASE, UUID.randomUUID().toString());
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try {
            service = ChanceryClient.of(URI.create(nextLine()));
            service.as(nextLine()).initialize(setup());
            officer = signedIn("requester");
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Prints its URL and its bootstrap secret, and serves until its input ends. */
    static void main(String[] arguments) throws IOException {
        try (Service running = Service.start(Settings.local(Path.of(arguments[0]), 0))) {
            System.out.println(running.url());
            System.out.println(running.bootstrapSecret().orElseThrow());
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    ChanceryClient officer() {
        return officer;
    }

    void trust(Certificate csca) throws InterruptedException {
        Ceremonies.Ceremony ceremony = officer.trust().requestTrust(List.of(csca.fingerprint()));
        signedIn("approver").ceremonies().approve(ceremony.id(), ceremony.digest(), approvers);
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }

    private String nextLine() throws IOException {
        String line = process.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException("The benchmark's PKD did not start");
        }
        return line;
    }

    private ChanceryClient signedIn(String name) {
        return service.as(service.access().signIn(name, password).token());
    }

    private Installation.Setup setup() {
        var officers = List.of(
                new Installation.Officer(
                        "requester", password, Authenticator.generate().secret()),
                new Installation.Officer("approver", password, approvers.secret()));
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                List.of("pkd"),
                "pkd@utopia.example",
                null,
                List.of(VAULT),
                null,
                officers,
                null,
                null);
    }
}
