package org.chancery.service;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.chancery.service.access.Secret;
import org.chancery.service.approval.Ceremonies;
import org.chancery.service.database.Chore;
import org.chancery.service.database.ClusterTime;
import org.chancery.service.database.Database;
import org.chancery.service.database.Reserve;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.installation.AuditProtection;
import org.chancery.service.monitoring.DatabaseFolder;
import org.chancery.service.monitoring.Readiness;
import org.chancery.service.oidc.IdentityProvider;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.chancery.service.setup.BootstrapSecrets;
import org.chancery.service.store.WatchedFolder;
import org.chancery.service.transport.ServerCertificate;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.VaultFolder;
import org.chancery.service.vault.Vaults;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.NestedExceptionUtils;

/** A running service, with its database. */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    // Closed in the reverse order of their start.
    private final Deque<AutoCloseable> parts;
    private final ConfigurableApplicationContext context;
    private final URI url;
    private final Optional<String> bootstrapSecret;

    private Service(Settings settings, Deque<AutoCloseable> parts) {
        this.parts = parts;
        Optional<ServerCertificate> certificate =
                settings.transport().tls().map(tls -> new ServerCertificate(tls, settings.clock()));
        Database database = database(settings, parts);
        HikariDataSource pool = database.open();
        parts.push(pool);
        var time = new ClusterTime(pool, Clock.tickMillis(ZoneOffset.UTC));
        parts.push(time);
        context = startSpring(settings, certificate, database, new Reserve(pool), time);
        parts.push(context);
        context.getBean(AuditProtection.class).checkAtStart();

        context.getBean(HighWater.class).start();
        context.getBean(Vaults.class).openAllBut(settings.absentVaults());
        context.getBean(Ceremonies.class).releaseAll();
        context.getBean(KeyRegister.class).reconcile(Duration.ZERO);
        bootstrapSecret = context.getBean(BootstrapSecrets.class)
                .renew(settings.bootstrapSecretFile())
                .map(Secret::text);
        context.getBeansOfType(Scheduler.class).values().forEach(Scheduler::start);
        context.getBean(Readiness.class).begin(settings.absentVaults());
        url = url(
                settings.transport().scheme(),
                settings.address().getAddress(),
                context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
    }

    /** Throws with a message for the operator, and leaves nothing running, if it cannot start. */
    public static Service start(Settings settings) {
        settings.transport().requireSafeOn(settings.address().getAddress());
        requireFree(settings.address());
        settings.highWater().requireUsable(settings.data());
        var parts = new ArrayDeque<AutoCloseable>();
        try {
            return new Service(settings, parts);
        } catch (RuntimeException e) {
            closeAll(parts);
            throw e;
        }
    }

    public URI url() {
        return url;
    }

    /** Present until the installation is set up, unless a file gives the secret. */
    public Optional<String> bootstrapSecret() {
        return bootstrapSecret;
    }

    /** Lets requests and chunks under way finish first. */
    @Override
    public synchronized void close() {
        closeAll(parts);
    }

    <T> T part(Class<T> type) {
        return context.getBean(type);
    }

    List<Chore> chores() {
        return List.copyOf(context.getBeansOfType(Chore.class).values());
    }

    private static Database database(Settings settings, Deque<AutoCloseable> parts) {
        return settings.database().orElseGet(() -> {
            EmbeddedPostgres embedded = EmbeddedPostgres.start(settings.data().resolve("postgres"));
            parts.push(embedded);
            return Database.embedded(embedded);
        });
    }

    private static ConfigurableApplicationContext startSpring(
            Settings settings,
            Optional<ServerCertificate> certificate,
            Database database,
            DataSource pool,
            ClusterTime time) {
        var application = new SpringApplication(Application.class);
        application.setRegisterShutdownHook(false);
        application.addInitializers((GenericApplicationContext beans) -> {
            beans.getBeanFactory().registerSingleton("dataSource", pool);
            beans.getBeanFactory().registerSingleton("databaseAccount", database);
            beans.getBeanFactory()
                    .registerSingleton(
                            "databaseFolder",
                            new DatabaseFolder(Optional.of(settings.data())
                                    .filter(_ -> settings.database().isEmpty())));
            beans.getBeanFactory().registerSingleton("markFolder", settings.highWater());
            beans.getBeanFactory().registerSingleton("transport", settings.transport());
            certificate.ifPresent(own -> beans.getBeanFactory().registerSingleton("serverCertificate", own));
            beans.getBeanFactory().registerSingleton("watchedFolder", new WatchedFolder(settings.watched()));
            settings.oidc()
                    .ifPresent(oidc ->
                            beans.getBeanFactory().registerSingleton("identityProvider", new IdentityProvider(oidc)));
            beans.getBeanFactory().registerSingleton("clusterTime", time);
            beans.getBeanFactory().registerSingleton("clock", time.calendar(settings.clock()));
            beans.getBeanFactory()
                    .registerSingleton(
                            "vaultFolder", new VaultFolder(settings.vaults().toAbsolutePath()));
        });
        try {
            // As arguments these outrank the environment, and no stray file in the caller's folder is read.
            return application.run(
                    "--spring.config.location=classpath:chancery.properties",
                    "--server.address=" + settings.address().getAddress().getHostAddress(),
                    "--server.port=" + settings.address().getPort());
        } catch (RuntimeException e) {
            throw new IllegalStateException(
                    "The service cannot start: " + NestedExceptionUtils.getMostSpecificCause(e), e);
        }
    }

    /** Asked first, so that a taken port leaves no new database behind. */
    private static void requireFree(InetSocketAddress address) {
        try (var socket = new ServerSocket()) {
            socket.bind(address);
        } catch (IOException e) {
            throw new IllegalStateException(
                    "Cannot listen on port %d of %s: %s. Choose another with --port."
                            .formatted(address.getPort(), address.getAddress().getHostAddress(), e.getMessage()),
                    e);
        }
    }

    private static URI url(String scheme, InetAddress address, int port) {
        String host = address.getHostAddress();
        return URI.create(scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port);
    }

    private static void closeAll(Deque<AutoCloseable> parts) {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("A part of the service did not stop cleanly", e);
            }
        }
    }
}
