package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.ProblemException;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.chancery.testkit.OpenSc;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReplicasTest {
    private final Path folder = Installed.scratch("replicas");

    @Test
    void eightThreadsAndTwoProcessesGetNoMoreSignaturesFromTheTokenThanTheLimit() throws Exception {
        Path token = Tokens.provision(folder.resolve("token")).resolve("post-quantum.vault");
        try (EmbeddedPostgres database = EmbeddedPostgres.start(folder.resolve("postgres"));
                Served one = replica("one", token, database)) {
            var staff = new Staff();
            one.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "signer"),
                            List.of("post-quantum"),
                            Csca.NewKey.of("ML-DSA-44", "post-quantum"),
                            null));
            String secret = staff.signIn(one).facility();
            staff.certifySigner(1000);
            try (Served two = replica("two", token, database);
                    ExecutorService threads = Executors.newFixedThreadPool(8)) {
                List<ChanceryClient> replicas =
                        List.of(one.client().as(secret), two.client().as(secret));
                int before = signatures("one") + signatures("two");
                long checkpoints = checkpoints(database);

                Batches.Batch batch = replicas.getFirst()
                        .batches()
                        .submitHashes(IntStream.range(10_000, 10_500)
                                .mapToObj(Staff::document)
                                .iterator());
                int singles = IntStream.range(0, 8)
                        .mapToObj(thread -> CompletableFuture.supplyAsync(
                                () -> signUntilRefused(replicas.get(thread % 2), thread * 1000), threads))
                        .toList()
                        .stream()
                        .mapToInt(CompletableFuture::join)
                        .sum();
                while (singles + replicas.getFirst().batches().get(batch.id()).signed() < 1000) {
                    replicas.getFirst().batches().results(batch.id(), false, _ -> {});
                }

                assertThat(singles
                                + replicas.getFirst().batches().get(batch.id()).signed())
                        .isEqualTo(1000);
                assertThat(List.of(signatures("one"), signatures("two"))).allMatch(count -> count > 50);
                assertThat(signatures("one") + signatures("two") - before - (checkpoints(database) - checkpoints))
                        .isEqualTo(1000);
            }
        }
    }

    private static int signUntilRefused(ChanceryClient facility, int first) {
        for (int signed = 0; ; signed++) {
            try {
                facility.documents().sign(Staff.document(first + signed));
            } catch (ProblemException refusal) {
                assertThat(refusal.status()).as(refusal.getMessage()).isEqualTo(409);
                return signed;
            }
        }
    }

    /** The only other thing that the token may sign meanwhile. */
    private static long checkpoints(EmbeddedPostgres database) throws SQLException {
        try (var connection = DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
                var statement = connection.createStatement();
                var result = statement.executeQuery("select count(*) from audit_checkpoints")) {
            result.next();
            return result.getLong(1);
        }
    }

    private int signatures(String replica) {
        return OpenSc.signatures(folder.resolve(replica + ".spy"));
    }

    private Served replica(String name, Path token, EmbeddedPostgres database) throws IOException {
        Path vaults = Files.createDirectories(folder.resolve(name).resolve("vaults"));
        OpenSc.spy(token, vaults.resolve("post-quantum.vault"), folder.resolve(name + ".spy"));
        return new Served(
                folder.resolve(name),
                Map.of(
                        "CHANCERY_DATABASE_URL", database.jdbcUrl(),
                        "CHANCERY_DATABASE_USER", database.user(),
                        "CHANCERY_DATABASE_PASSWORD", database.password()));
    }
}
