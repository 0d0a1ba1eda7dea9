package org.chancery.service.signer;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Interval;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each rotation supplied with keys, by age and by count. */
@Component
public final class Rotations {
    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final NewSigners newSigners;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Rotations(
            JdbcClient sql,
            DocumentSigners signers,
            NewSigners newSigners,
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
    Chore rotateSigners() {
        return new Chore(
                "rotate-signers", Duration.ofMinutes(1), () -> running().forEach(this::supply));
    }

    public List<Rotation> all() {
        return sql.sql("select * from rotations order by id")
                .query(Row.as(Rotations::read))
                .list();
    }

    /** One officer may stop it. The keys that it made sign on until they are spent. */
    public void stop(UUID id, Actor actor) {
        transactions.run(() -> {
            if (sql.sql("update rotations set stopped = true where id = ?")
                            .param(id)
                            .update()
                    == 0) {
                throw Problem.notFound("rotation", id);
            }
            audit.record(actor, "rotation.stopped", id, Map.of());
        });
    }

    List<Rotation> running() {
        return all().stream().filter(rotation -> !rotation.stopped()).toList();
    }

    void insert(UUID id, Specification specification, int stock) {
        sql.sql("insert into rotations (id, specification, stock) values (?, ?, ?)")
                .params(id, Json.MAPPER.writeValueAsString(specification), stock)
                .update();
    }

    /** For a line that has used a key up faster than the chore comes round. */
    void supply(String facility) {
        running().stream()
                .filter(rotation -> rotation.specification().facility().equals(facility))
                .forEach(this::supply);
    }

    private synchronized void supply(Rotation rotation) {
        Chore.attempt("make the next key of the rotation " + rotation.id(), () -> {
            // Never more than a whole stock at once, whatever the CSCA makes of the requests.
            int most = rotation.stock() + 2;
            while (most > 0 && makeNext(rotation.id())) {
                most--;
            }
        });
    }

    private boolean makeNext(UUID id) {
        Instant now = clock.instant();
        Optional<Rotation> rotation = running().stream()
                .filter(candidate -> candidate.id().equals(id))
                .findFirst();
        Optional<Instant> start = rotation.flatMap(found -> found.nextStart(signers.live(), now));
        start.ifPresent(from -> make(rotation.get(), from, now));
        return start.isPresent();
    }

    private void make(Rotation rotation, Instant from, Instant now) {
        UUID id = Ids.next();
        Specification specification = rotation.specification();
        newSigners.create(
                id,
                specification,
                specification.wishes(rotation.id(), from.isAfter(now) ? from : null),
                Actor.SYSTEM,
                () -> {
                    // Two replicas may have seen the same need. The second one's key is destroyed.
                    if (sql.sql("update rotations set made = made + 1 where id = ? and made = ? and not stopped")
                                    .params(rotation.id(), rotation.made())
                                    .update()
                            == 0) {
                        throw Problem.conflict("Another replica made it first, or the rotation was stopped.");
                    }
                    signers.plan(id, rotation.id(), new Interval(from, from.plus(specification.keyUsage())));
                });
    }

    private static Rotation read(Row row) {
        return new Rotation(
                row.id("id"),
                Json.MAPPER.readValue(row.text("specification"), Specification.class),
                row.integer("stock"),
                row.integer("made"),
                row.flag("stopped"));
    }
}
