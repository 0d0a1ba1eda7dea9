package org.chancery.service.access;

import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.database.Sql;
import org.chancery.service.transport.Source;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * After five wrong passwords in a row, one try a minute. Each of the last addresses from which a person signed in has
 * its own count, and all others share one. A stranger thus keeps nobody out at their own desk, and gains no guesses by
 * having many addresses.
 */
@Component
final class Throttle {
    private static final int PLACES_KEPT = 5;
    private static final String MAY_TRY = " and (failed_attempts < 5 or last_attempt_at <= :now - interval '1 minute')";
    private static final String COUNT = " set failed_attempts = failed_attempts + 1, last_attempt_at = :now";

    private final JdbcClient sql;
    private final Clock clock;

    Throttle(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** The person, if they may try now. It counts as failed before it is checked, so that guesses sent at once gain nothing. */
    Optional<UUID> countAttempt(String name, Source source) {
        return sql.sql("""
                        with person as (select id from people where name = :name and password_hash is not null and disabled_at is null),
                        place as (select person_id from sign_in_places where person_id = (table person) and address = :address),
                        known as (update sign_in_places %1$s where person_id = (table place) and address = :address %2$s returning person_id),
                        unknown as (update people %1$s where id = (table person) and not exists (table place) %2$s returning id)
                        table known union all table unknown
                        """.formatted(COUNT, MAY_TRY))
                .param("name", name)
                .param("address", source.address())
                .param("now", Sql.time(clock.instant()))
                .query(UUID.class)
                .optional();
    }

    /** Clears only the count that the attempt went to. */
    void succeeded(UUID person, Source source) {
        sql.sql("""
                        with unknown as (
                            update people set failed_attempts = 0 where id = :person
                            and not exists (select from sign_in_places where person_id = :person and address = :address))
                        insert into sign_in_places (person_id, address, signed_in_at) values (:person, :address, :now)
                        on conflict (person_id, address) do update set failed_attempts = 0, signed_in_at = :now
                        """)
                .param("person", person)
                .param("address", source.address())
                .param("now", Sql.time(clock.instant()))
                .update();
        sql.sql("""
                        delete from sign_in_places where person_id = :person and address in (
                            select address from sign_in_places where person_id = :person order by signed_in_at desc offset :kept)
                        """).param("person", person).param("kept", PLACES_KEPT).update();
    }
}
