package org.chancery.service.audit;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads and checks the trail. */
@Component
public final class Trail {
    private static final int AT_ONCE = 5000;

    private final JdbcClient sql;

    Trail(JdbcClient sql) {
        this.sql = sql;
    }

    /** A record, with its place in the chain once it is sealed. */
    public record Entry(AuditRecord record, @Nullable Long sequence) {}

    /** {@code sealed} and {@code head} describe the chain as far as it is intact. */
    public record Verification(
            boolean intact,
            long sealed,
            long unsealed,
            String head,
            @Nullable String fault) {
        public Verification failing(String reason) {
            return new Verification(false, sealed, unsealed, head, reason);
        }
    }

    private record Sealed(Link link, Optional<AuditRecord> record) {}

    public Page<Entry> page(Paging paging) {
        List<Entry> entries = sql.sql("""
                select r.*, c.sequence from audit_records r left join audit_chain c on c.record_id = r.id
                where r.id > ? order by r.id limit ?
                """)
                .params(paging.afterNumber(), paging.fetch())
                .query(Row.as(Trail::entry))
                .list();
        return paging.page(entries, entry -> entry.record().id());
    }

    /** The last sealed place. */
    public Link head() {
        return link("order by sequence desc limit 1").orElseGet(Link::start);
    }

    public Optional<Link> at(long sequence) {
        return link("where sequence = ?", sequence);
    }

    /** Recomputes the chain from its start. */
    public Verification verify() {
        Link head = Link.start();
        for (List<Sealed> part = after(head); !part.isEmpty(); part = after(head)) {
            for (Sealed next : part) {
                String fault = fault(head, next);
                if (fault != null) {
                    return verification(head, fault);
                }
                head = next.link();
            }
        }
        return verification(head, null);
    }

    static Entry entry(Row row) {
        return new Entry(AuditRecord.read(row), row.orNull("sequence", row::number));
    }

    private static @Nullable String fault(Link previous, Sealed next) {
        long place = previous.sequence() + 1;
        if (next.link().sequence() != place || next.record().isEmpty()) {
            return "The record at place " + place + " of the chain was removed.";
        }
        if (!Arrays.equals(
                previous.followedBy(next.record().get()).hash(), next.link().hash())) {
            return "The record at place " + place + " of the chain was altered or moved.";
        }
        return null;
    }

    private List<Sealed> after(Link link) {
        return sql.sql("""
                select c.sequence, c.hash, r.* from audit_chain c left join audit_records r on r.id = c.record_id
                where c.sequence > ? order by c.sequence limit ?
                """)
                .params(link.sequence(), AT_ONCE)
                .query(Row.as(row -> new Sealed(
                        new Link(row.number("sequence"), row.bytes("hash")),
                        row.optional("id", _ -> AuditRecord.read(row)))))
                .list();
    }

    private Verification verification(Link head, @Nullable String fault) {
        long unsealed = sql.sql("""
                select count(*) from audit_records r
                where not exists (select from audit_chain c where c.record_id = r.id)
                """).query(Long.class).single();
        return new Verification(
                fault == null, head.sequence(), unsealed, HexFormat.of().formatHex(head.hash()), fault);
    }

    private Optional<Link> link(String condition, Object... parameters) {
        return sql.sql("select sequence, hash from audit_chain " + condition)
                .params(parameters)
                .query(Row.as(row -> new Link(row.number("sequence"), row.bytes("hash"))))
                .optional();
    }
}
