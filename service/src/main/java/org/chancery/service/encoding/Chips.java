package org.chancery.service.encoding;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Every chip that was begun. One that may hold a document blocks another until a person records it as destroyed. */
@Component
public final class Chips {
    /** The state of {@code chips c}, with an overdue one in doubt. */
    static final String STATE = "case when c.state = 'writing' and c.due_by < now() then 'in-doubt' else c.state end";

    /** Whether {@code chips c} waits for a person. The first part is the condition of an index. */
    static final String OUTSTANDING = "(c.state in ('writing', 'in-doubt', 'spoiled') or c.disputed)"
            + " and (c.state <> 'writing' or c.due_by < now())";

    /** Whether {@code chips c} is spoiled, in doubt or destroyed. */
    static final String LOST = STATE + " in ('spoiled', 'in-doubt', 'destroyed')";

    private static final String SELECT = "select c.*, d.number, e.batch_id, " + STATE + " as known_state"
            + " from chips c join encodings e using (document_id) join documents d on d.id = c.document_id ";

    private final JdbcClient sql;
    private final Leases leases;
    private final Encodings encodings;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Chips(
            JdbcClient sql,
            Leases leases,
            Encodings encodings,
            PersonalData personalData,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.leases = leases;
        this.encodings = encodings;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** A chip that is about to be written under a lease. */
    public record Attempt(
            @NotNull UUID document,
            @NotNull Integer fence,
            @NotBlank @Size(max = 100) String encoder,
            @Size(max = 100) @Nullable String serial) {}

    /** How an attempt ended, by its agent's word. */
    public record Outcome(
            @NotNull Chip.State state,
            @Size(max = 500) @Nullable String reason,
            @Size(max = 100) @Nullable String serial) {}

    /** Recorded before the first write. A repeat for the same lease and encoder gets the same chip. */
    public Chip begin(UUID id, Attempt attempt, Caller.Machine agent) {
        transactions.run(() -> {
            if (leases.take(attempt.document(), attempt.fence(), agent)) {
                insert(id, attempt, agent);
            }
        });
        return sql.sql(SELECT + """
                where c.document_id = ? and c.fence = ? and e.token_id = ? and c.encoder = ?
                    and c.serial is not distinct from ? and c.state = 'writing' and c.due_by > now()
                """)
                .params(attempt.document(), attempt.fence(), agent.id(), attempt.encoder())
                .param(attempt.serial())
                .query(Row.as(Chips::read))
                .optional()
                .orElseThrow(() -> Problem.conflict(
                        "This lease on the document " + attempt.document() + " no longer holds. Write nothing."));
    }

    /** A late report is taken too, since it ends a doubt. One that contradicts the record is refused. */
    public Chip report(UUID id, Outcome outcome, Caller.Machine agent) {
        if (outcome.state() == Chip.State.WRITING || outcome.state() == Chip.State.DESTROYED) {
            throw Problem.invalid("state", "must be encoded, unverified, spoiled or in-doubt");
        }
        Chip chip = transactions.get(() -> take(lock(id, agent), outcome, agent.actor()));
        // That a destroyed chip had failed is no news.
        boolean moot = chip.state() == Chip.State.DESTROYED && !outcome.state().isFinished();
        if (chip.state() != outcome.state() && !moot) {
            throw Problem.conflict("The chip " + id + " is on record as " + chip.state() + ".");
        }
        return chip;
    }

    /** A finished booklet that fails a later check, such as of its printing. */
    public Chip reject(UUID id, String reason, Caller.Human inspector) {
        return transactions.get(() -> {
            Chip chip = lock(id, inspector);
            if (chip.state() == Chip.State.SPOILED) {
                return chip;
            }
            if (!chip.state().isFinished()) {
                throw Problem.conflict("Only a finished chip is rejected; this one is " + chip.state() + ".");
            }
            encodings.move(chip.batch(), chip.document(), Encodings.State.TAKEN);
            return change(chip, Chip.State.SPOILED, reason, inspector.actor());
        });
    }

    /** For a disputed chip, this is a person's word that it is destroyed after all. */
    public Chip recordDestroyed(UUID id, Caller.Human witness) {
        return transactions.get(() -> {
            Chip chip = lock(id, witness);
            if (chip.state() == Chip.State.DESTROYED) {
                return chip.disputed() ? change(chip, Chip.State.DESTROYED, chip.reason(), witness.actor()) : chip;
            }
            if (chip.state() != Chip.State.SPOILED && chip.state() != Chip.State.IN_DOUBT) {
                throw Problem.conflict(
                        "Only a chip that is spoiled or in doubt is destroyed; this one is " + chip.state() + ".");
            }
            Chip destroyed = change(chip, Chip.State.DESTROYED, chip.reason(), witness.actor());
            encodings.move(chip.batch(), chip.document(), encodings.afterDestruction(chip.batch(), chip.document()));
            return destroyed;
        });
    }

    public Page<Chip> page(Batch batch, Paging paging) {
        var chips = sql.sql(SELECT + "where e.batch_id = ? and c.id > ? order by c.id limit ?")
                .params(batch.id(), paging.afterId(), paging.fetch())
                .query(Row.as(Chips::read))
                .list();
        return paging.page(chips, Chip::id);
    }

    /** Those of a batch that are spoiled, in doubt or destroyed. */
    public Page<Chip> lost(Batch batch, Paging paging) {
        // The batch's own first. In the order of their ids the planner would rather walk every chip there is.
        var chips = sql.sql(SELECT + """
                where c.id = any (array(
                    select c.id from encodings e join chips c using (document_id) where e.batch_id = ? and %s))
                    and c.id > ? order by c.id limit ?
                """.formatted(LOST))
                .params(batch.id(), paging.afterId(), paging.fetch())
                .query(Row.as(Chips::read))
                .list();
        return paging.page(chips, Chip::id);
    }

    public List<Chip> ofDocument(UUID document) {
        return sql.sql(SELECT + "where c.document_id = ? order by c.id")
                .param(document)
                .query(Row.as(Chips::read))
                .list();
    }

    /** The spoiled, doubtful and disputed chips of every batch that the caller may see. */
    public Page<Chip> outstanding(Paging paging, Caller caller) {
        var chips = sql.sql(SELECT + "where " + OUTSTANDING
                        + " and c.id > ? and e.facility_id = coalesce(?, e.facility_id) order by c.id limit ?")
                .param(paging.afterId())
                .param(facilityOf(caller))
                .param(paging.fetch())
                .query(Row.as(Chips::read))
                .list();
        return paging.page(chips, Chip::id);
    }

    /** The one facility that the caller is kept to. People have none. */
    static @Nullable UUID facilityOf(Caller caller) {
        return caller instanceof Caller.Machine machine ? machine.facility().id() : null;
    }

    private Chip take(Chip chip, Outcome outcome, Actor agent) {
        if (chip.state() == Chip.State.DESTROYED && outcome.state().isFinished() && !chip.disputed()) {
            sql.sql("update chips set disputed = true where id = ?")
                    .param(chip.id())
                    .update();
            audit.record(agent, "chip.disputed", chip.id(), Map.of("document", chip.document()));
        }
        if (!chip.state().isOpen() || (chip.state() == outcome.state() && chip.reason() != null)) {
            return chip;
        }
        if (chip.serial() == null && outcome.serial() != null) {
            sql.sql("update chips set serial = ? where id = ?")
                    .params(outcome.serial(), chip.id())
                    .update();
        }
        Chip changed = change(chip, outcome.state(), outcome.reason(), agent);
        if (outcome.state().isFinished()) {
            personalData.purge(chip.document());
            encodings.move(chip.batch(), chip.document(), Encodings.State.ENCODED);
        }
        return changed;
    }

    private void insert(UUID id, Attempt attempt, Caller.Machine agent) {
        sql.sql("""
                insert into chips (id, encoder, serial, begun_at, agent, agent_id, document_id, fence, due_by)
                select ?, ?, ?, ?, coalesce(a.name, ?), a.id, e.document_id, e.fence, now() + %s
                from encodings e left join agents a on a.id = e.agent_id where e.document_id = ?
                """.formatted(Leases.TERM))
                .params(id, attempt.encoder())
                .param(attempt.serial())
                .params(Sql.time(clock.instant()), agent.name(), attempt.document())
                .update();
        audit.record(
                agent.actor(), "chip.begun", id, Map.of("document", attempt.document(), "encoder", attempt.encoder()));
    }

    private Chip lock(UUID id, Caller caller) {
        UUID batch = sql.sql("""
                select e.batch_id from chips c join encodings e using (document_id)
                where c.id = ? and e.facility_id = coalesce(?, e.facility_id)
                """)
                .param(id)
                .param(facilityOf(caller))
                .query(UUID.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("chip", id));
        encodings.lockBatch(batch);
        return locked(id);
    }

    private Chip locked(UUID id) {
        return sql.sql(SELECT + "where c.id = ? for update of c")
                .param(id)
                .query(Row.as(Chips::read))
                .single();
    }

    private Chip change(Chip chip, Chip.State state, @Nullable String reason, Actor actor) {
        sql.sql("update chips set state = ?, reason = ?, disputed = false where id = ?")
                .param(state.toString())
                .param(reason)
                .param(chip.id())
                .update();
        audit.record(actor, "chip." + state, chip.id(), Map.of("document", chip.document()));
        return locked(chip.id());
    }

    private static Chip read(Row row) {
        return new Chip(
                row.id("id"),
                row.id("batch_id"),
                row.id("document_id"),
                row.text("number"),
                row.text("agent"),
                row.text("encoder"),
                row.orNull("serial", row::text),
                row.word("known_state", Chip.State.class),
                row.orNull("reason", row::text),
                row.flag("disputed"),
                row.instant("begun_at"));
    }
}
