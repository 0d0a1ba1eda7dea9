package org.chancery.service.pkd;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each rotation of list signers supplied with keys. */
@Component
public final class ListRotations {
    private final JdbcClient sql;
    private final ListSigners signers;
    private final NewListSigners newSigners;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    ListRotations(
            JdbcClient sql,
            ListSigners signers,
            NewListSigners newSigners,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.newSigners = newSigners;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    @Bean
    Chore rotateListSigners() {
        return new Chore("rotate-list-signers", Duration.ofMinutes(1), this::supply);
    }

    public List<ListRotation> all() {
        return sql.sql("select * from list_rotations order by id")
                .query(Row.as(ListRotations::read))
                .list();
    }

    /** One officer may stop it. The keys that it made sign on until their time is up. */
    public void stop(UUID id, Actor actor) {
        transactions.run(() -> {
            if (sql.sql("update list_rotations set stopped = true where id = ?")
                            .param(id)
                            .update()
                    == 0) {
                throw Problem.notFound("rotation of list signers", id);
            }
            audit.record(actor, "list-rotation.stopped", id, Map.of());
        });
    }

    List<ListRotation> running() {
        return all().stream().filter(rotation -> !rotation.stopped()).toList();
    }

    void insert(UUID id, ListRotation.Rule rule) {
        sql.sql("insert into list_rotations (id, rule) values (?, ?)")
                .params(id, Json.MAPPER.writeValueAsString(rule))
                .update();
    }

    synchronized void supply() {
        for (ListRotation rotation : running()) {
            Chore.attempt("make the next key of the rotation " + rotation.id(), () -> supply(rotation));
        }
    }

    private void supply(ListRotation rotation) {
        // Never more than a whole stock at once, whatever the CSCA makes of the requests.
        for (int round = 0; round < rotation.rule().stock() + 2; round++) {
            Instant now = clock.instant();
            Optional<Instant> start = rotation.nextStart(signers.live(), now);
            if (start.isEmpty()) {
                return;
            }
            int madeBefore = rotation.made() + round;
            newSigners.create(
                    rotation,
                    start.get().isAfter(now) ? start.get() : now,
                    now,
                    () -> count(rotation.id(), madeBefore));
        }
    }

    /** Two replicas may have seen the same need. The second one's key is destroyed. */
    private void count(UUID id, int madeBefore) {
        int counted = sql.sql("update list_rotations set made = made + 1 where id = ? and made = ? and not stopped")
                .params(id, madeBefore)
                .update();
        if (counted == 0) {
            throw Problem.conflict("Another replica made it first, or the rotation was stopped.");
        }
    }

    private static ListRotation read(Row row) {
        return new ListRotation(
                row.id("id"),
                Json.MAPPER.readValue(row.text("rule"), ListRotation.Rule.class),
                row.integer("made"),
                row.flag("stopped"));
    }
}
