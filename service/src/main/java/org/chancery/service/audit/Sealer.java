package org.chancery.service.audit;

import java.time.Duration;
import java.util.List;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Chains committed records. It takes them from a waiting list, since ids are not given in the order of commits. */
@Component
public final class Sealer {
    private static final int AT_ONCE = 2000;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Trail trail;

    Sealer(JdbcClient sql, Transactions transactions, Trail trail) {
        this.trail = trail;
        this.sql = sql;
        this.transactions = transactions;
    }

    @Bean
    Chore sealAudit() {
        return new Chore("seal-audit", Duration.ofSeconds(2), this::sealAll);
    }

    /** Seals every record that is committed by now. */
    public void sealAll() {
        int sealed;
        do {
            sealed = transactions.get(this::sealSome);
        } while (sealed == AT_ONCE);
    }

    private int sealSome() {
        sql.sql("select pg_advisory_xact_lock(hashtext('audit_chain'))").query().listOfRows();
        List<AuditRecord> records = takeWaiting();
        long[] sequences = new long[records.size()];
        long[] ids = new long[records.size()];
        byte[][] hashes = new byte[records.size()][];
        Link link = trail.head();
        for (int i = 0; i < records.size(); i++) {
            link = link.followedBy(records.get(i));
            sequences[i] = link.sequence();
            ids[i] = records.get(i).id();
            hashes[i] = link.hash();
        }
        return sql.sql("insert into audit_chain select * from unnest(?::bigint[], ?::bigint[], ?::bytea[])")
                .params(sequences, ids, hashes)
                .update();
    }

    private List<AuditRecord> takeWaiting() {
        return sql.sql("""
                with taken as (
                    delete from audit_waiting
                    where record_id in (select record_id from audit_waiting order by record_id limit ?)
                    returning record_id)
                select r.* from audit_records r join taken on taken.record_id = r.id order by r.id
                """).param(AT_ONCE).query(Row.as(AuditRecord::read)).list();
    }
}
