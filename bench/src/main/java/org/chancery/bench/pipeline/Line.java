package org.chancery.bench.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.chancery.bench.ServiceProcess;
import org.chancery.bench.SigningOffice;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.service.database.Database;
import org.chancery.service.postgres.EmbeddedPostgres;

/** A new installation that can sign: PostgreSQL, replicas in JVMs of their own, and a facility's client. */
final class Line implements AutoCloseable {
    private final Path folder;
    private final Path vaults;
    private final EmbeddedPostgres postgres;
    private final List<ServiceProcess> replicas = new ArrayList<>();
    private final SpecimenDocuments specimens;
    private final ChanceryClient officer;
    private final ChanceryClient facility;

    Line(Path folder, Path vaults, Keying keying) throws IOException, InterruptedException {
        this.folder = Files.createDirectories(folder);
        this.vaults = vaults;
        specimens = new SpecimenDocuments(keying.digest());
        postgres = EmbeddedPostgres.start(folder.resolve("postgres"));
        try {
            var _ = Database.embedded(postgres);
            ServiceProcess first = addReplica();
            ChanceryClient service = ChanceryClient.of(first.url());
            var office = new SigningOffice(
                    service,
                    first.bootstrapSecret(),
                    Keying.cscaOf(keying.signers().getFirst()),
                    keying.vaults());
            facility = service.as(certify(office, keying));
            officer = office.officer();
        } catch (IOException | InterruptedException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the facility's token. */
    private static String certify(SigningOffice office, Keying keying) throws InterruptedException {
        String token = office.certify(keying.signers().getFirst());
        if (keying.mode().hybrid()) {
            office.link(Keying.cscaOf(keying.signers().getLast()));
            office.certify(keying.signers().getLast());
            office.setMode(keying.mode());
        }
        return token;
    }

    ServiceProcess addReplica() throws IOException {
        replicas.add(new ServiceProcess(
                folder.resolve("replica-" + replicas.size()),
                vaults,
                Map.of(
                        "CHANCERY_DATABASE_URL", postgres.jdbcUrl(),
                        "CHANCERY_DATABASE_USER", postgres.serviceUser(),
                        "CHANCERY_DATABASE_PASSWORD", postgres.servicePassword())));
        return replicas.getLast();
    }

    ChanceryClient officer() {
        return officer;
    }

    Batches batches() {
        return facility.batches();
    }

    Documents.Signed signOne() {
        return facility.documents().sign(specimens.hashed());
    }

    Batches.Batch submitHashes(int documents) {
        return batches()
                .submitHashes(
                        Stream.generate(specimens::hashed).limit(documents).iterator());
    }

    Batches.Batch submitHolders(int documents) {
        return batches()
                .submitHolders(
                        Stream.generate(specimens::holder).limit(documents).iterator());
    }

    /** Documents a second, from the first byte of the request to the last result. */
    double hashesRate(int documents) {
        return Rate.of(documents, () -> fetch(submitHashes(documents), false, _ -> {}));
    }

    /** The same for holders, whose data groups are fetched with their results. */
    double holdersRate(int documents) {
        return Rate.of(documents, () -> fetch(submitHolders(documents), true, _ -> {}));
    }

    /** Throws unless every document arrives. */
    void fetch(Batches.Batch batch, boolean withFiles, Consumer<Batches.Result> receiver) {
        var fetched = new AtomicInteger();
        Batches.Batch end = batches().results(batch.id(), withFiles, receiver.andThen(_ -> fetched.incrementAndGet()));
        if (fetched.get() != batch.documents()) {
            throw new IllegalStateException(
                    "Only " + fetched + " of " + batch.documents() + " were signed: " + end.waitingFor());
        }
    }

    /** On disk, with every table, index and dead row, and without the write-ahead log. */
    long databaseBytes() {
        try (Connection connection =
                        DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
                Statement statement = connection.createStatement();
                ResultSet size = statement.executeQuery("select pg_database_size(current_database())")) {
            size.next();
            return size.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot read the database's size: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        try (postgres) {
            for (ServiceProcess replica : replicas) {
                replica.close();
            }
        }
    }
}
