package org.chancery.cli.serve;

import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.service.Service;
import org.chancery.service.Settings;
import org.chancery.service.database.Database;
import org.chancery.service.oidc.OidcSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the service until the process is told to stop. */
@Command(
        name = "serve",
        description = "Run the service, with embedded PostgreSQL unless a database is configured.",
        footer = "%nEach option can also come from a variable of its name, as --port from CHANCERY_PORT.",
        defaultValueProvider = FromEnvironment.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "chancery-data",
            description = "The data folder (default: ${DEFAULT-VALUE}).")
    private Path data;

    @Option(
            names = "--vaults",
            paramLabel = "DIR",
            description = "The folder of NAME.vault files (default: vaults in the data folder).")
    private @Nullable Path vaults;

    @Option(
            names = "--high-water",
            paramLabel = "DIR",
            description =
                    "The folder of the mark that shows a restored database (default: DATA.high-water, beside the data folder).")
    private @Nullable Path highWater;

    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "8303",
            description = "The port; 0 takes any free one (default: ${DEFAULT-VALUE}).")
    private int port;

    @Option(
            names = "--address",
            paramLabel = "IP",
            defaultValue = "127.0.0.1",
            description = "The address to listen on (default: ${DEFAULT-VALUE}).")
    private InetAddress address;

    @Mixin
    private TransportOptions transport;

    @Option(
            names = "--without-vault",
            split = ",",
            paramLabel = "NAME",
            description = "Start although this vault does not open, such as a dead HSM. Repeatable.")
    private Set<String> absentVaults = new HashSet<>();

    @Option(names = "--watch", paramLabel = "DIR", description = "Import the files that are put there into the PKD.")
    private @Nullable Path watched;

    @Option(
            names = "--bootstrap-secret-file",
            paramLabel = "FILE",
            description = "Holds the secret that sets a new installation up. None is then drawn or printed.")
    private @Nullable Path bootstrapSecretFile;

    @Mixin
    private LogOptions log;

    @Mixin
    private Output output;

    record Started(URI url, @Nullable String bootstrapSecret) {
        @Override
        public String toString() {
            return "Started[secret]";
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        log.apply();
        Service service = Service.start(settings());
        var stopped = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            service.close();
            stopped.countDown();
        }));
        var started = new Started(service.url(), service.bootstrapSecret().orElse(null));
        output.result(started, () -> announce(started));
        stopped.await();
        return Exit.GOOD;
    }

    private Settings settings() {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port must be from 0 to 65535");
        }
        if (watched != null && !(Files.isDirectory(watched) && Files.isWritable(watched))) {
            throw new IllegalArgumentException("--watch: " + watched + " is not a folder that can be written");
        }
        Settings settings = Settings.local(data.toAbsolutePath(), port)
                .withAddress(address)
                .withTransport(transport.transport())
                .without(absentVaults)
                .watching(Optional.ofNullable(watched).map(Path::toAbsolutePath))
                .withBootstrapSecret(Optional.ofNullable(bootstrapSecretFile))
                .withOidc(OidcSettings.configured(System.getenv()))
                .withDatabase(Database.configured(System.getenv()));
        if (highWater != null) {
            settings = settings.withHighWater(highWater);
        }
        return vaults == null ? settings : settings.withVaults(vaults);
    }

    private void announce(Started started) {
        if (started.bootstrapSecret() != null) {
            output.line(
                    "This installation is new. Set it up in the console or with 'chancery init', with this one-time secret.");
            output.line("Bootstrap secret: " + started.bootstrapSecret());
        }
        output.line("Serving at " + started.url() + ", with the console at /console and the API's documentation at "
                + started.url() + "/api/docs");
    }
}
