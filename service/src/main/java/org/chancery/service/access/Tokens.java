package org.chancery.service.access;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The machines' credentials, each scoped to roles in one facility: a secret or a client certificate, stored as a hash. */
@Component
public final class Tokens {
    private static final String PREFIX = "chancery_token_";
    private static final String SELECT =
            "select t.*, " + Facility.COLUMNS + " from api_tokens t join facilities f on f.id = t.facility_id ";

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Tokens(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public record Token(
            UUID id,
            String name,
            String facility,
            List<Role> roles,
            Instant createdAt,
            Instant expiresAt,
            @Nullable Instant revokedAt,
            @Nullable Certificate certificate) {}

    public record Certificate(String subject, String fingerprint) {}

    Secret create(UUID id, String name, Facility facility, List<Role> roles, Duration validity, Actor actor) {
        Secret secret = Secret.generate(PREFIX);
        Instant now = clock.instant();
        transactions.run(() -> {
            sql.sql("""
                    insert into api_tokens (id, name, facility_id, roles, secret_hash, created_at, expires_at)
                    values (?, ?, ?, ?, ?, ?, ?)
                    """)
                    .params(id, name, facility.id(), Sql.words(roles), secret.hash())
                    .params(Sql.time(now), Sql.time(now.plus(validity)))
                    .update();
            audit.record(actor, "token.created", id, Map.of("name", name, "facility", facility.name(), "roles", roles));
        });
        return secret;
    }

    void register(
            UUID id,
            String name,
            Facility facility,
            List<Role> roles,
            ClientCertificate certificate,
            Instant end,
            Actor actor) {
        transactions.run(() -> {
            int added = sql.sql("""
                    insert into api_tokens (id, name, facility_id, roles, certificate_hash, certificate_subject, created_at, expires_at)
                    values (?, ?, ?, ?, ?, ?, ?, ?)
                    on conflict (certificate_hash) where revoked_at is null do nothing
                    """)
                    .params(id, name, facility.id(), Sql.words(roles), certificate.hash(), certificate.subject())
                    .params(Sql.time(clock.instant()), Sql.time(end))
                    .update();
            if (added == 0) {
                throw Problem.invalid("certificate", "is registered already. Revoke that registration first");
            }
            audit.record(
                    actor,
                    "token.created",
                    id,
                    Map.of(
                            "name",
                            name,
                            "facility",
                            facility.name(),
                            "roles",
                            roles,
                            "certificate",
                            certificate.fingerprint()));
        });
    }

    public void revoke(UUID id, Actor actor) {
        Token token = find(id).orElseThrow(() -> Problem.notFound("token", id));
        transactions.run(() -> {
            int changed = sql.sql("update api_tokens set revoked_at = ? where id = ? and revoked_at is null")
                    .params(Sql.time(clock.instant()), id)
                    .update();
            if (changed > 0) {
                audit.record(actor, "token.revoked", id, Map.of("name", token.name(), "facility", token.facility()));
            }
        });
    }

    Optional<Token> find(UUID id) {
        return sql.sql(SELECT + "where t.id = ?")
                .param(id)
                .query(Row.as(Tokens::read))
                .optional();
    }

    public Page<Token> page(Paging paging) {
        var tokens = sql.sql(SELECT + "where t.id > ? order by t.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Tokens::read))
                .list();
        return paging.page(tokens, Token::id);
    }

    Optional<Caller> holder(Secret secret) {
        return sql.sql(SELECT + "where t.secret_hash = ? and t.expires_at > ? and t.revoked_at is null")
                .params(secret.hash(), Sql.time(clock.instant()))
                .query(Row.as(Tokens::machine))
                .optional();
    }

    Optional<Caller> holder(ClientCertificate certificate) {
        Instant now = clock.instant();
        return sql.sql(SELECT + "where t.certificate_hash = ? and t.expires_at > ? and t.revoked_at is null")
                .params(certificate.hash(), Sql.time(now))
                .query(Row.as(Tokens::machine))
                .optional()
                .filter(_ -> !now.isBefore(certificate.notBefore()));
    }

    private static Caller machine(Row row) {
        return new Caller.Machine(row.id("id"), row.text("name"), row.words("roles", Role.class), Facility.read(row));
    }

    private static Token read(Row row) {
        return new Token(
                row.id("id"),
                row.text("name"),
                row.text("facility_name"),
                row.words("roles", Role.class),
                row.instant("created_at"),
                row.instant("expires_at"),
                row.orNull("revoked_at", row::instant),
                row.orNull(
                        "certificate_hash",
                        hash -> new Certificate(
                                row.text("certificate_subject"), HexFormat.of().formatHex(row.bytes(hash)))));
    }
}
