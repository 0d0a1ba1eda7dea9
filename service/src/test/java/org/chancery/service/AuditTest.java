package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.eventually;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.chancery.client.Audit;
import org.chancery.client.ProblemException;
import org.chancery.service.audit.Sealer;
import org.junit.jupiter.api.Test;

class AuditTest {
    private final Office office = Office.shared();

    @Test
    void everyActIsOnRecordWithItsActorAndIsSealedByItself() {
        long last = office.sql()
                .sql("select max(id) from audit_records")
                .query(Long.class)
                .single();
        Works works = office.facilitySigningWith("ML-DSA-44");
        works.sign(Works.hashed());

        eventually(() -> office.requester.audit().verify(List.of()).unsealed() == 0);

        assertThat(office.requester
                        .audit()
                        .entries()
                        .filter(entry -> entry.id() > last)
                        .map(entry -> entry.actor() + " " + entry.action()))
                .containsSubsequence(
                        "person:officer-1 facility.created",
                        "person:officer-1 token.created",
                        "person:officer-1 key.intended",
                        "person:officer-1 document-signer.created",
                        "person:officer-1 ceremony.requested",
                        "person:officer-2 ceremony.approved",
                        "person:officer-2 certificate.issued",
                        "person:officer-2 ceremony.executed",
                        "machine:" + works.name + "/line document.signed");
        assertThat(office.requester.audit().verify(List.of()).intact()).isTrue();
    }

    @Test
    void anActWhoseRecordCannotBeWrittenDoesNotHappen() {
        office.owner()
                .sql(
                        "alter table audit_records add constraint broken check (details not like '%unrecorded%') not valid")
                .update();
        try {
            assertThatThrownBy(() -> office.requester.access().createFacility("unrecorded"))
                    .isInstanceOf(ProblemException.class);
        } finally {
            office.owner()
                    .sql("alter table audit_records drop constraint broken")
                    .update();
        }

        assertThat(office.count("facilities where name = 'unrecorded'")).isZero();
    }

    @Test
    void aRecordThatCommitsLateIsSealedAfterThoseWithHigherIds() throws SQLException {
        Sealer sealer = office.service.part(Sealer.class);
        try (Connection slow = office.service.part(DataSource.class).getConnection();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute(
                    "insert into audit_records (at, actor, action, subject, details) values (now(), 'system', 'slow', 'a specimen', '{}')");
            office.facility();
            sealer.sealAll();
            slow.commit();
        }
        sealer.sealAll();

        List<Audit.Entry> tail = office.requester
                .audit()
                .entries()
                .dropWhile(entry -> !entry.action().equals("slow"))
                .toList();
        assertThat(tail.getFirst().sequence()).isGreaterThan(tail.get(1).sequence());
        assertThat(office.requester.audit().verify(List.of()).intact()).isTrue();
    }

    @Test
    void theTrailIsAppendOnlyAndWhoeverGetsPastThatIsFoundOut() {
        try (Office own = Office.utopia()) {
            own.service.part(Sealer.class).sealAll();
            assertThatThrownBy(() -> own.owner().sql("delete from audit_chain").update())
                    .hasMessageContaining("append-only");
            assertThatThrownBy(() -> own.owner()
                            .sql("update audit_records set actor = 'x'")
                            .update())
                    .hasMessageContaining("append-only");
            own.owner()
                    .sql("drop trigger append_only on audit_records; drop trigger append_only on audit_chain")
                    .update();

            own.owner()
                    .sql(
                            "update audit_records set actor = 'nobody' where id = (select record_id from audit_chain where sequence = 5)")
                    .update();
            assertThat(own.requester.audit().verify(List.of()).fault()).contains("place 5", "altered");

            own.owner().sql("delete from audit_chain where sequence = 3").update();
            assertThat(own.requester.audit().verify(List.of()).fault()).contains("place 3", "removed");
        }
    }

    @Test
    void anExportedCheckpointShowsACutTailAndARecomputedChain() {
        try (Office own = Office.utopia()) {
            Audit audit = own.requester.audit();
            Audit.Checkpoint checkpoint = audit.checkpoint();
            List<byte[]> exported = List.of(checkpoint.encoded());
            assertThat(audit.verify(exported).intact()).isTrue();
            assertThat(audit.verify(List.of(
                                    office.requester.audit().checkpoint().encoded()))
                            .fault())
                    .contains("another installation's");
            Stream.of("audit_records", "audit_chain", "audit_checkpoints")
                    .forEach(table -> own.owner()
                            .sql("drop trigger append_only on " + table)
                            .update());

            own.owner().sql("""
                    with cut as (delete from audit_chain where sequence >= ? returning record_id)
                    delete from audit_records where id in (select record_id from cut)
                    """).param(checkpoint.sequence() - 1).update();
            assertThat(audit.verify(List.of()).fault()).contains("tail was cut");
            own.owner().sql("delete from audit_checkpoints").update();
            assertThat(audit.verify(List.of()).intact()).isTrue();
            assertThat(audit.verify(exported).fault()).contains("tail was cut");

            own.facility();
            own.service.part(Sealer.class).sealAll();
            assertThat(audit.verify(exported).fault()).contains("rewritten");

            own.owner()
                    .sql("update audit_chain set sequence = 1000 where sequence = 2")
                    .update();
            own.owner()
                    .sql("update audit_chain set sequence = 2 where sequence = 3")
                    .update();
            own.owner()
                    .sql("update audit_chain set sequence = 3 where sequence = 1000")
                    .update();
            assertThat(audit.verify(List.of()).fault()).contains("place 2", "moved");
        }
    }
}
