package org.chancery.service.doctor;

import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.chancery.service.api.Variables;
import org.chancery.service.database.Database;
import org.chancery.service.highwater.MarkFolder;
import org.chancery.service.installation.Watch;
import org.chancery.service.oidc.OidcSettings;
import org.chancery.service.transport.ServerCertificate;
import org.chancery.service.transport.TlsSettings;
import org.chancery.service.transport.Transport;
import org.chancery.service.vault.StoredKey;
import org.chancery.service.vault.VaultFolder;

/** Checks what the service would need, and says what to mend. One fault never hides the next. */
public final class Doctor {
    private static final List<String> SECRET_FILES = List.of(
            "CHANCERY_DATABASE_PASSWORD_FILE", "CHANCERY_OIDC_CLIENT_SECRET_FILE", "CHANCERY_TLS_KEY_PASSWORD_FILE");

    private final Findings findings;
    private final VaultOptions options;
    private final Clock clock;

    /** The listener hears each finding as it is made. */
    public Doctor(VaultOptions options, Clock clock, Consumer<Finding> listener) {
        this.findings = new Findings("", "", listener);
        this.options = options;
        this.clock = clock;
    }

    /** The service's settings, unchecked, since a wrong one is a finding. */
    public record Setup(
            Path data,
            VaultFolder vaults,
            MarkFolder highWater,
            InetAddress address,
            Supplier<Transport> transport,
            Map<String, String> environment) {}

    /** For a vault that no installation need know. */
    public void examine(Path vaultFile) {
        new VaultChecks(findings, options, vaultFile, List.of()).run();
    }

    public void examine(Setup setup) {
        Machine.java(findings.of("java"));
        if (!findings.of("user").attempt(_ -> Machine.requireNotRootBeside(setup.data()))) {
            return;
        }
        Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
        findings.of("temporary-folder", scratch).attempt(found -> Machine.folder(found, scratch));
        findings.of("data-folder", setup.data()).attempt(found -> Machine.folder(found, setup.data()));
        secrets(setup);
        findings.of("oidc")
                .attempt(found -> OidcSettings.configured(setup.environment())
                        .ifPresent(_ -> found.ok("The settings are whole. The provider was not asked.")));
        findings.of("tls").attempt(found -> transport(found, setup));
        Optional<Records> records = database(setup);
        findings.of("high-water", setup.highWater().path()).attempt(found -> highWater(found, setup, records));
        findings.of("vault", setup.vaults().path()).attempt(found -> vaults(found, setup.vaults(), records));
    }

    private void secrets(Setup setup) {
        var variables = new Variables(setup.environment());
        Stream<Path> named = SECRET_FILES.stream()
                .flatMap(name -> variables.text(name).stream())
                .map(Path::of);
        Path postgres = setup.data().resolve("postgres");
        // The bootstrap secret may go after set-up, and the embedded server's passwords are made anew.
        Stream<Path> optional = Stream.concat(
                variables.text("CHANCERY_BOOTSTRAP_SECRET_FILE").map(Path::of).stream(),
                Stream.of(postgres.resolve("password"), postgres.resolve("service-password")));
        Stream.concat(named, optional.filter(Files::exists)).forEach(this::secret);
    }

    private void secret(Path file) {
        findings.of("secret-file", file).attempt(found -> Machine.secret(found, file));
    }

    private void transport(Findings found, Setup setup) {
        Transport transport = setup.transport().get();
        transport.requireSafeOn(setup.address());
        if (transport.tls().isEmpty()) {
            found.ok(transport.behindProxy() ? "Left to a proxy." : "None, on loopback.");
            return;
        }
        TlsSettings tls = transport.tls().get();
        Instant now = clock.instant();
        List<Watch.Warning> warnings = new ServerCertificate(tls, clock).warnings(now);
        warnings.forEach(warning -> found.warning(warning.message()));
        if (warnings.isEmpty()) {
            Instant end = tls.read(now).certificate().getNotAfter().toInstant();
            found.ok("The certificate fits its key, and is valid until " + end + ".");
        }
        secret(tls.key());
    }

    private Optional<Records> database(Setup setup) {
        var checks = new DatabaseChecks(findings, clock);
        findings.of("database").attempt(_ -> {
            Optional<Database> external = Database.configured(setup.environment());
            if (external.isPresent()) {
                checks.examine(external.get());
            } else {
                checks.embedded(setup.data().resolve("postgres"));
            }
        });
        return checks.records();
    }

    private static void highWater(Findings found, Setup setup, Optional<Records> records) {
        MarkFolder folder = setup.highWater();
        folder.requireFit(setup.data());
        if (records.isEmpty()) {
            found.ok("The folder can serve.");
        } else if (records.get().restored()) {
            found.fault(
                    "The database was restored, and nothing is signed. An officer runs 'chancery restoration status'.");
        } else if (!folder.knows(records.get().installation())) {
            found.fault(
                    "This installation's mark is not there, so the service would not sign by itself. Mount its volume,"
                            + " or correct CHANCERY_HIGH_WATER. If it is lost, see 'chancery restoration status'.");
        } else {
            found.ok("It holds this installation's mark.");
        }
    }

    private void vaults(Findings found, VaultFolder folder, Optional<Records> records) {
        List<String> names = Stream.concat(
                        records.stream().flatMap(known -> known.vaults().stream()), folder.names().stream())
                .distinct()
                .toList();
        if (names.isEmpty()) {
            found.warning("It holds no NAME.vault file, and 'chancery init' needs one. See hsm-config/vendors.");
        }
        for (String name : names) {
            Path file = folder.file(name);
            List<StoredKey> keys = records.map(known -> known.liveKeysIn(name)).orElse(List.of());
            if (keys.isEmpty() && !Files.exists(file)) {
                found.of("vault", file).skipped("There is no such file, and the vault holds no live key.");
            } else {
                new VaultChecks(findings, options, file, keys).run();
            }
        }
    }
}
