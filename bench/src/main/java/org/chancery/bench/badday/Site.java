package org.chancery.bench.badday;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.chancery.bench.NativeLibrary;
import org.chancery.bench.SigningOffice;
import org.chancery.client.ChanceryClient;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.database.Database;
import org.chancery.service.postgres.EmbeddedPostgres;

/** Two replicas over one PostgreSQL and one token. */
final class Site implements AutoCloseable {
    private static final Algorithm ML_DSA = Algorithms.named("ML-DSA-44");

    private final SmallDisk disk;
    private final FaultyToken token;
    private final EmbeddedPostgres database;
    private final List<Replica> replicas = new CopyOnWriteArrayList<>();
    private final Plan plan;
    private final Path clockLibrary;

    Site(Plan plan) throws IOException {
        this.plan = plan;
        disk = new SmallDisk(plan.disk());
        token = new FaultyToken(plan);
        clockLibrary = NativeLibrary.compile(Site.class, "stepped_clock", plan.folder());
        database = EmbeddedPostgres.start(disk.folder().resolve("postgres"));
    }

    /** Sets the installation up on one replica, lets the other join, and returns the facility's token. */
    String open() throws IOException, InterruptedException {
        var _ = Database.embedded(database);
        Replica first = join();
        // Eight keys' worth, so that the batch changes key while faults strike.
        long limit = Math.max(1000, plan.documents() / 8);
        String secret = new SigningOffice(
                        ChanceryClient.of(first.url()), first.bootstrapSecret(), ML_DSA, List.of(FaultyToken.VAULT))
                .rotate(ML_DSA, limit);
        join();
        return secret;
    }

    SmallDisk disk() {
        return disk;
    }

    FaultyToken token() {
        return token;
    }

    List<Replica> replicas() {
        return replicas;
    }

    /** Past the wires. */
    Connection connect() throws SQLException {
        return DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
    }

    /** Sends the postmaster a signal, and waits until another has taken its place. */
    void restartDatabase(String signal) throws IOException, InterruptedException {
        String pid = postmaster().orElseThrow();
        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + Long.parseLong(pid))
                .start()
                .waitFor();
        Patience.await(
                "PostgreSQL starts again",
                () -> postmaster().filter(now -> !now.equals(pid)).isPresent());
    }

    @Override
    public void close() throws IOException {
        for (Replica replica : replicas) {
            replica.close();
        }
        disk.clear();
        database.close();
        Files.copy(
                disk.folder().resolve("postgres/postgres.log"),
                plan.folder().resolve("postgres.log"),
                StandardCopyOption.REPLACE_EXISTING);
    }

    private Replica join() throws IOException, InterruptedException {
        var replica = new Replica(replicas.size() + 1, plan, database, clockLibrary);
        replicas.add(replica);
        Patience.await(replica + " starts", () -> {
            if (!replica.isAlive()) {
                throw new IllegalStateException("The " + replica + " did not start. Its log is in " + plan.folder());
            }
            return replica.isReady();
        });
        return replica;
    }

    private Optional<String> postmaster() throws IOException {
        try {
            return Files.readString(disk.folder().resolve("postgres/data/postmaster.pid"))
                    .lines()
                    .findFirst();
        } catch (NoSuchFileException down) {
            return Optional.empty();
        }
    }
}
