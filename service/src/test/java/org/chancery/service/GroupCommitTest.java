package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.race;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.chancery.client.Documents;
import org.chancery.service.database.GroupCommit;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
    private final List<List<Integer>> groups = new CopyOnWriteArrayList<>();

    @Test
    void everyCallerGetsItsOwnResultFromExactlyOneGroup() {
        var numbers = new AtomicInteger();
        var commit = new GroupCommit<Integer, Integer>(group -> {
            groups.add(group);
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
            return group.stream().map(number -> -number).toList();
        });

        List<Boolean> own = race(
                16,
                () -> IntStream.generate(numbers::incrementAndGet)
                        .limit(20)
                        .allMatch(number -> commit.join(number) == -number));

        assertThat(own).containsOnly(true);
        assertThat(groups.stream().flatMap(List::stream)).hasSize(320).doesNotHaveDuplicates();
        assertThat(groups).hasSizeLessThan(320);
    }

    @Test
    void aGroupThatHangsHoldsUpNoOtherAndThenFailsItsCaller() {
        var silence = new CompletableFuture<Void>();
        var commit = new GroupCommit<Integer, Integer>(group -> {
            groups.add(group);
            if (group.contains(1)) {
                silence.join();
                throw new IllegalStateException("the connection is gone");
            }
            return group;
        });
        CompletableFuture<Integer> stuck =
                CompletableFuture.supplyAsync(() -> commit.join(1), Thread::startVirtualThread);
        eventually(() -> !groups.isEmpty());

        assertThat(commit.join(2)).isEqualTo(2);

        silence.complete(null);
        assertThatThrownBy(stuck::join).hasRootCauseMessage("the connection is gone");
    }

    @Test
    void aNumberThatABatchIsTakingInHoldsUpNoOtherDocument() throws SQLException {
        Office office = Office.shared();
        Works works = office.facilitySigningWith("ECDSA-P256");
        Documents.Signed earlier = works.sign(Works.hashed());
        CompletableFuture<Documents.Signed> contested;
        try (Connection intake = office.service.part(DataSource.class).getConnection();
                Statement statement = intake.createStatement()) {
            intake.setAutoCommit(false);
            statement.execute("""
                    insert into documents (id, facility_id, code, number, digest, hashes, identity, lds_version, unicode_version, mode)
                    select uuidv7(), facility_id, code, 'HELD', digest, hashes, uuid_send(id) || uuid_send(id), lds_version, unicode_version, mode
                    from documents where id = '%s'
                    """.formatted(earlier.id()));
            contested = CompletableFuture.supplyAsync(
                    () -> works.sign(Works.hashed("HELD", null)), Thread::startVirtualThread);

            // Its group gives up after half a second, and it then waits alone.
            eventually(() -> office.count(
                            "pg_stat_activity where wait_event = 'transactionid' and datname = current_database() and query_start < now() - interval '700 ms'")
                    > 0);
            assertThat(race(4, () -> works.sign(Works.hashed()))).hasSize(4);
            assertThat(contested).isNotDone();
            intake.rollback();
        }

        assertThat(contested.join().documentNumber()).isEqualTo("HELD");
    }

    @Test
    void repeatsUnderOneKeyThatShareAGroupLeaveOneRecord() {
        Office office = Office.shared();
        Works works = office.facilitySigningWith("ECDSA-P256");
        for (int round = 0; round < 5; round++) {
            Documents.Hashed document = Works.hashed();
            Documents once =
                    works.client().withIdempotencyKey(document.documentNumber()).documents();

            List<Documents.Signed> answers = race(8, () -> once.sign(document));

            assertThat(answers)
                    .extracting(Documents.Signed::sod)
                    .hasSize(8)
                    .containsOnly(answers.getFirst().sod());
            assertThat(office.count("audit_records where action = 'document.signed' and subject = '"
                            + answers.getFirst().id() + "'"))
                    .isOne();
        }
    }
}
