package org.chancery.service.csca;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The CSCA's side of the exchange: the certificates that signers and the PKD have asked for. */
@Component
public final class Requests implements Receiver {
    private static final String SELECT = """
            select r.*, (select c.id from csca_certificates c where c.key_identifier = r.key_identifier limit 1) as certificate_id
            from csca_requests r
            """;

    private final JdbcClient sql;
    private final Clock clock;

    Requests(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** A received request, with its certificate once that is issued. */
    public record Received(
            UUID id,
            CertificateRequest csr,
            Wishes wishes,
            Instant receivedAt,
            @Nullable UUID certificate) {}

    @Override
    public ServiceRole role() {
        return ServiceRole.CSCA;
    }

    @Override
    public void receive(Message message) {
        if (message instanceof Message.CertificateWanted(UUID id, byte[] csr, Wishes wishes)) {
            KeyIdentifier key =
                    KeyIdentifier.of(CertificateRequest.read(csr).key().info());
            sql.sql("insert into csca_requests (id, csr, key_identifier, wishes, received_at) values (?, ?, ?, ?, ?)")
                    .params(id, csr, key.hex(), Json.MAPPER.writeValueAsString(wishes), Sql.time(clock.instant()))
                    .update();
        }
    }

    public Page<Received> page(Paging paging) {
        var requests = sql.sql(SELECT + "where r.id > ? order by r.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Requests::read))
                .list();
        return paging.page(requests, Received::id);
    }

    Optional<Received> find(UUID id) {
        return sql.sql(SELECT + "where r.id = ?")
                .param(id)
                .query(Row.as(Requests::read))
                .optional();
    }

    private static Received read(Row row) {
        return new Received(
                row.id("id"),
                CertificateRequest.read(row.bytes("csr")),
                Json.MAPPER.readValue(row.text("wishes"), Wishes.class),
                row.instant("received_at"),
                row.orNull("certificate_id", row::id));
    }
}
