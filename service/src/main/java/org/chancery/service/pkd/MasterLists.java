package org.chancery.service.pkd;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.signing.Verified;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approved;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The master lists that this PKD has signed. */
@Component
public final class MasterLists {
    private final JdbcClient sql;

    MasterLists(JdbcClient sql) {
        this.sql = sql;
    }

    public record SignedList(UUID id, Line line, UUID signer, Instant signedAt, int certificates, byte[] encoded) {}

    public Optional<SignedList> latest(Line line) {
        return sql.sql("select * from master_lists where line = ? order by signed_at desc, id desc limit 1")
                .param(line.toString())
                .query(Row.as(MasterLists::read))
                .optional();
    }

    public Page<SignedList> page(Paging paging) {
        var lists = sql.sql("select * from master_lists where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(MasterLists::read))
                .list();
        return paging.page(lists, SignedList::id);
    }

    UUID insert(Verified<MasterList> list, ListSigner signer, Instant signedAt, Approved approved) {
        UUID id = Ids.next();
        sql.sql("""
                insert into master_lists (id, line, signer_id, signed_at, certificates, encoded, ceremony_id)
                values (?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, signer.line().toString(), signer.id(), Sql.time(signedAt))
                .params(list.value().certificates().size(), list.value().encoded(), approved.ceremony())
                .update();
        return id;
    }

    private static SignedList read(Row row) {
        return new SignedList(
                row.id("id"),
                row.word("line", Line.class),
                row.id("signer_id"),
                row.instant("signed_at"),
                row.integer("certificates"),
                row.bytes("encoded"));
    }
}
