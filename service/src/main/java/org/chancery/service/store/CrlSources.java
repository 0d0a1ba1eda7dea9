package org.chancery.service.store;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The approved URLs. The service fetches no other, whatever a certificate says. */
@Component
public final class CrlSources {
    public static final int USUAL_HOURS = 12;

    private static final int LAST_PORT = 65_535;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    CrlSources(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public record NewCrlSource(
            @NotNull @Size(max = 800) String url,
            @Min(1) @Max(720) @Nullable Integer everyHours) {}

    public List<CrlSource> all() {
        return sql.sql("select * from crl_sources order by id")
                .query(Row.as(CrlSources::read))
                .list();
    }

    private Optional<CrlSource> find(UUID id) {
        return sql.sql("select * from crl_sources where id = ?")
                .param(id)
                .query(Row.as(CrlSources::read))
                .optional();
    }

    public CrlSource get(UUID id) {
        return find(id).orElseThrow(() -> Problem.notFound("CRL source", id));
    }

    public CrlSource approve(Creation creation, NewCrlSource request, Actor actor) {
        int hours = Objects.requireNonNullElse(request.everyHours(), USUAL_HOURS);
        return creation.once(request, this::find, id -> approve(id, request.url(), hours, actor));
    }

    private CrlSource approve(UUID id, String typed, int everyHours, Actor actor) {
        String url = url(typed).toASCIIString();
        transactions.run(() -> {
            int inserted = sql.sql("""
                    insert into crl_sources (id, url, every_hours, approved_by, approved_at) values (?, ?, ?, ?, ?)
                    on conflict do nothing
                    """)
                    .params(id, url, everyHours, actor.name(), Sql.time(clock.instant()))
                    .update();
            if (inserted == 0) {
                throw Problem.conflict("That URL is approved already.");
            }
            audit.record(actor, "crl-source.approved", id, Map.of("url", url, "everyHours", everyHours));
        });
        return get(id);
    }

    public void remove(UUID id, Actor actor) {
        CrlSource source = get(id);
        transactions.run(() -> {
            if (sql.sql("delete from crl_sources where id = ?").param(id).update() > 0) {
                audit.record(actor, "crl-source.removed", id, Map.of("url", source.url()));
            }
        });
    }

    void fetched(UUID id, String crl) {
        OffsetDateTime now = Sql.time(clock.instant());
        sql.sql("update crl_sources set attempted_at = ?, fetched_at = ?, crl = ?, problem = null where id = ?")
                .params(now, now, crl, id)
                .update();
    }

    void failed(UUID id, String problem) {
        sql.sql("update crl_sources set attempted_at = ?, problem = ? where id = ?")
                .params(Sql.time(clock.instant()), Columns.text(problem), id)
                .update();
    }

    private static URI url(String typed) {
        URI url;
        try {
            url = new URI(typed.strip());
        } catch (URISyntaxException e) {
            throw Problem.invalid("url", "is not a URL: " + e.getReason());
        }
        if (!String.valueOf(url.getScheme()).matches("(?i)https?")
                || url.getHost() == null
                || url.getPort() > LAST_PORT) {
            throw Problem.invalid("url", "must be an http or https URL with a host");
        }
        if (url.getUserInfo() != null) {
            throw Problem.invalid("url", "must hold no name or password, since it is shown and audited");
        }
        return url;
    }

    private static CrlSource read(Row row) {
        return new CrlSource(
                row.id("id"),
                URI.create(row.text("url")),
                row.integer("every_hours"),
                row.text("approved_by"),
                row.instant("approved_at"),
                row.orNull("attempted_at", row::instant),
                row.orNull("fetched_at", row::instant),
                row.orNull("crl", row::text),
                row.orNull("problem", row::text));
    }
}
