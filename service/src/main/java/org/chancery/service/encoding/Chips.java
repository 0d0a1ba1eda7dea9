package org.chancery.service.encoding;

import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.signer.DocumentSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Every chip that was begun. One that may hold a document blocks another until a person records it as destroyed. */
@Component
public final class Chips {
    private static final String STATE =
            "case when c.state = 'writing' and c.due_by < now() then 'in-doubt' else c.state end";
    private static final String SELECT = "select c.*, d.number, e.facility_id, " + STATE + " as known_state"
            + " from chips c join encodings e using (document_id) join documents d on d.id = c.document_id ";
    private static final String COUNTS = "select coalesce(" + STATE + """
            , case when e.state = 'waiting' and e.signer_ids && ?::uuid[] then 'halted' else e.state end) as state,
                count(*) as documents
            from encodings e left join chips c on c.document_id = e.document_id and c.state <> 'destroyed'
            where e.batch_id = ? group by 1
            """;

    private final JdbcClient sql;
    private final Leases leases;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;
    private final DocumentSigners signers;

    Chips(
            JdbcClient sql,
            Leases leases,
            PersonalData personalData,
            Transactions transactions,
            Audit audit,
            Clock clock,
            DocumentSigners signers) {
        this.sql = sql;
        this.leases = leases;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
        this.signers = signers;
    }

    /** How many of a batch's signed documents stand where. The halted ones wait, and their signer is suspended or revoked. */
    public record Progress(int waiting, int writing, int inDoubt, int encoded, int spoiled, int purged, int halted) {}

    /** Recorded before the first write. A repeat for the same lease and encoder gets the same chip. */
    public Chip begin(UUID id, UUID document, int fence, String encoder, Caller.Machine agent) {
        transactions.run(() -> {
            if (leases.take(document, fence, agent)) {
                insert(id, document, fence, encoder, agent);
            }
        });
        return sql.sql(
                        SELECT
                                + "where c.document_id = ? and c.fence = ? and e.agent_id = ? and c.encoder = ? and c.state = 'writing'")
                .params(document, fence, agent.id(), encoder)
                .query(Row.as(Chips::read))
                .optional()
                .orElseThrow(() -> Problem.conflict(
                        "This lease on the document " + document + " no longer holds. Write nothing."));
    }

    /** A late report is taken too, since it ends a doubt. */
    public Chip report(UUID id, Chip.State outcome, @Nullable String reason, Caller.Machine agent) {
        return transactions.get(() -> {
            Chip chip = lock(id, agent.facility().id());
            if (chip.state() == outcome) {
                return chip;
            }
            if (chip.state() != Chip.State.WRITING && chip.state() != Chip.State.IN_DOUBT) {
                throw Problem.conflict("The chip " + id + " is on record as " + chip.state() + ".");
            }
            if (outcome == Chip.State.ENCODED) {
                personalData.purge(chip.document());
            }
            return change(chip, outcome, reason, agent.actor());
        });
    }

    public Chip recordDestroyed(UUID id, Caller.Human witness) {
        return transactions.get(() -> {
            Chip chip = lock(id, null);
            if (chip.state() == Chip.State.DESTROYED) {
                return chip;
            }
            if (chip.state() != Chip.State.SPOILED && chip.state() != Chip.State.IN_DOUBT) {
                throw Problem.conflict(
                        "Only a chip that is spoiled or in doubt is destroyed; this one is " + chip.state() + ".");
            }
            leases.offerAgain(chip.document());
            return change(chip, Chip.State.DESTROYED, chip.reason(), witness.actor());
        });
    }

    public Page<Chip> page(Batch batch, Paging paging) {
        var chips = sql.sql(SELECT + "where e.batch_id = ? and c.id > ? order by c.id limit ?")
                .params(batch.id(), paging.afterId(), paging.fetch())
                .query(Row.as(Chips::read))
                .list();
        return paging.page(chips, Chip::id);
    }

    public Progress progress(Batch batch) {
        Map<String, Integer> counts = sql
                .sql(COUNTS)
                .param(signers.halted().toArray(UUID[]::new))
                .param(batch.id())
                .query(Row.as(row -> Map.entry(row.text("state"), row.integer("documents"))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return new Progress(
                counts.getOrDefault("waiting", 0),
                counts.getOrDefault("writing", 0),
                counts.getOrDefault("in-doubt", 0),
                counts.getOrDefault("encoded", 0),
                counts.getOrDefault("spoiled", 0),
                counts.getOrDefault("purged", 0),
                counts.getOrDefault("halted", 0));
    }

    private void insert(UUID id, UUID document, int fence, String encoder, Caller.Machine agent) {
        sql.sql("""
                insert into chips (id, document_id, fence, agent, encoder, begun_at, due_by)
                values (?, ?, ?, ?, ?, ?, now() + interval '5 minutes')
                """)
                .params(id, document, fence, agent.name(), encoder, Sql.time(clock.instant()))
                .update();
        audit.record(agent.actor(), "chip.begun", id, Map.of("document", document, "encoder", encoder));
    }

    /** Within one facility, if one is given. */
    private Chip lock(UUID id, @Nullable UUID facility) {
        return sql.sql(SELECT + "where c.id = ? and e.facility_id = coalesce(?, e.facility_id) for update of c")
                .param(id)
                .param(facility)
                .query(Row.as(Chips::read))
                .optional()
                .orElseThrow(() -> Problem.notFound("chip", id));
    }

    private Chip change(Chip chip, Chip.State state, @Nullable String reason, Actor actor) {
        sql.sql("update chips set state = ?, reason = ? where id = ?")
                .param(state.toString())
                .param(reason)
                .param(chip.id())
                .update();
        audit.record(actor, "chip." + state, chip.id(), Map.of("document", chip.document()));
        return lock(chip.id(), null);
    }

    private static Chip read(Row row) {
        return new Chip(
                row.id("id"),
                row.id("document_id"),
                row.text("number"),
                row.text("agent"),
                row.text("encoder"),
                row.word("known_state", Chip.State.class),
                row.orNull("reason", row::text),
                row.instant("begun_at"));
    }
}
