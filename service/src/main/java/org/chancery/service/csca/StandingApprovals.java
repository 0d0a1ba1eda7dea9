package org.chancery.service.csca;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.exchange.RequestsArrived;
import org.chancery.service.installation.Watch;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored standing approvals, and the certificates that are issued under them. */
@Component
public final class StandingApprovals implements Watch {
    private static final Duration WARN_AHEAD = Duration.ofDays(60);

    private final JdbcClient sql;
    private final Requests requests;
    private final CertificatePlans plans;
    private final Issuer issuer;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    StandingApprovals(
            JdbcClient sql,
            Requests requests,
            CertificatePlans plans,
            Issuer issuer,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.requests = requests;
        this.plans = plans;
        this.issuer = issuer;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Catches up after a vault was away. */
    @Bean
    Chore grantStanding() {
        return new Chore("grant-standing", Duration.ofMinutes(1), this::grantCovered);
    }

    @EventListener(RequestsArrived.class)
    synchronized void grantCovered() {
        for (Requests.Received request : requests.open()) {
            all().stream()
                    .filter(approval -> approval.inForce(clock.instant()) && approval.covers(request))
                    .findFirst()
                    .ifPresent(approval -> Chore.attempt("certify " + request.id(), () -> grant(request, approval)));
        }
    }

    public List<StandingApproval> all() {
        return sql.sql("select * from standing_approvals order by id")
                .query(Row.as(StandingApprovals::read))
                .list();
    }

    /** One officer may take a leave back. */
    public void withdraw(UUID id, Actor actor) {
        transactions.run(() -> {
            if (sql.sql("update standing_approvals set withdrawn = true where id = ?")
                            .param(id)
                            .update()
                    == 0) {
                throw Problem.notFound("standing approval", id);
            }
            audit.record(actor, "standing-approval.withdrawn", id, Map.of());
        });
    }

    /** Of each rotation's latest, unless officers withdrew it. */
    @Override
    public List<Warning> warnings(Instant now) {
        var latest = new LinkedHashMap<@Nullable UUID, StandingApproval>();
        all().forEach(approval -> latest.put(approval.bounds().terms().rotation(), approval));
        return latest.values().stream()
                .filter(approval -> !approval.withdrawn())
                .filter(approval -> approval.used() >= approval.bounds().count()
                        || now.plus(WARN_AHEAD).isAfter(approval.bounds().until()))
                .map(StandingApprovals::warning)
                .toList();
    }

    void insert(UUID ceremony, StandingApproval.Bounds bounds) {
        sql.sql("insert into standing_approvals (id, bounds, most, until) values (?, ?, ?, ?)")
                .params(ceremony, Json.MAPPER.writeValueAsString(bounds), bounds.count(), Sql.time(bounds.until()))
                .update();
    }

    private void grant(Requests.Received request, StandingApproval approval) {
        CertificatePlan plan = plans.settle(request);
        issuer.check(plan);
        Verified<Certificate> certificate = issuer.sign(plan);
        transactions.run(() -> {
            int counted = sql.sql(
                            "update standing_approvals set used = used + 1 where id = ? and not withdrawn and used < most and until > ?")
                    .params(approval.id(), Sql.time(clock.instant()))
                    .update();
            if (counted == 0) {
                throw Problem.conflict("The standing approval " + approval.id() + " ended meanwhile.");
            }
            UUID id = issuer.store(plan, certificate, approval.id());
            audit.record(
                    Actor.SYSTEM,
                    "certificate.issued",
                    id,
                    Map.of(
                            "ceremony",
                            approval.id(),
                            "what",
                            IssuedCertificate.describe(plan.profile(), certificate.value())));
        });
    }

    private static Warning warning(StandingApproval approval) {
        StandingApproval.Bounds bounds = approval.bounds();
        String message =
                "The standing approval %s has certified %d of %d keys, and ends at %s. Renew it, or withdraw it."
                        .formatted(approval.id(), approval.used(), bounds.count(), bounds.until());
        return new Warning("standing-approval-ends", message, bounds.until());
    }

    private static StandingApproval read(Row row) {
        return new StandingApproval(
                row.id("id"),
                Json.MAPPER.readValue(row.text("bounds"), StandingApproval.Bounds.class),
                row.integer("used"),
                row.flag("withdrawn"));
    }
}
