package org.chancery.service.csca;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Peers;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.exchange.Wishes;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The CSCA's side of the exchange: the certificates that signers and the PKD have asked for. */
@Component
public final class Requests implements Receiver.OfRequests {
    private static final String SELECT = """
            select r.*, c.id as certificate_id from csca_requests r
            left join lateral (select id from csca_certificates where key_identifier = r.key_identifier limit 1) c on true
            where not r.declined
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Transactions transactions;
    private final Audit audit;

    Requests(JdbcClient sql, Clock clock, Transactions transactions, Audit audit) {
        this.sql = sql;
        this.clock = clock;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** A received request, with its certificate once that is issued. The origin is its installation's fingerprint. */
    public record Received(
            UUID id,
            String origin,
            CertificateRequest csr,
            Wishes wishes,
            Instant receivedAt,
            @Nullable UUID certificate) {

        /** A rotation gives a key up when the period that it asked for has passed. */
        boolean lapsed(Instant now) {
            Integer days = wishes.keyUsageDays();
            return wishes.rotation() != null
                    && days != null
                    && Objects.requireNonNullElse(wishes.from(), receivedAt)
                            .plus(Duration.ofDays(days))
                            .isBefore(now);
        }
    }

    @Override
    public void receive(Message.CertificateWanted request, String origin) {
        if (request.wishes().profile().isCsca()) {
            throw Problem.invalid("file", "it asks for a CSCA certificate");
        }
        KeyIdentifier key = KeyIdentifier.of(Problem.inField("file", () -> CertificateRequest.read(request.csr()))
                .key()
                .info());
        sql.sql(
                        "insert into csca_requests (id, origin, csr, key_identifier, wishes, received_at) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                .params(request.id(), origin, request.csr(), key.hex())
                .params(Json.MAPPER.writeValueAsString(request.wishes()), Sql.time(clock.instant()))
                .update();
    }

    public Page<Received> page(Paging paging) {
        return paging.page(
                select("and r.id > ? order by r.id limit ?", paging.afterId(), paging.fetch()), Received::id);
    }

    public Optional<Received> find(UUID id) {
        return select("and r.id = ?", id).stream().findFirst();
    }

    /** One officer may say no. */
    public void decline(UUID id, Actor actor) {
        transactions.run(() -> {
            if (select("and c.id is null and r.id = ?", id).isEmpty()) {
                throw Problem.notFound("open request", id);
            }
            sql.sql("update csca_requests set declined = true where id = ?")
                    .param(id)
                    .update();
            audit.record(actor, "request.declined", id, Map.of());
        });
    }

    /** What an installation asked for ends with the trust in it. */
    @EventListener
    void declineAllOf(Peers.Unpaired peer) {
        open().stream()
                .filter(request -> request.origin().equals(peer.fingerprint()))
                .forEach(request -> decline(request.id(), peer.actor()));
    }

    /** The one that a request's field names. */
    Received named(UUID id, String field) {
        return find(id).orElseThrow(() -> Problem.invalid(field, "the CSCA has received no request " + id));
    }

    public List<Received> open() {
        return select("and c.id is null order by r.id").stream()
                .filter(request -> !request.lapsed(clock.instant()))
                .toList();
    }

    private List<Received> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(Requests::read))
                .list();
    }

    private static Received read(Row row) {
        return new Received(
                row.id("id"),
                row.text("origin"),
                CertificateRequest.read(row.bytes("csr")),
                Json.MAPPER.readValue(row.text("wishes"), Wishes.class),
                row.instant("received_at"),
                row.orNull("certificate_id", row::id));
    }
}
