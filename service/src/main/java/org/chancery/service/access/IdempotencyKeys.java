package org.chancery.service.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.chancery.keys.Digest;
import org.chancery.service.api.FromRequest;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Binds each caller's {@code Idempotency-Key} for good to one request and one id. */
@Component
public final class IdempotencyKeys {
    private static final String HEADER = "Idempotency-Key";

    private final JdbcClient sql;

    IdempotencyKeys(JdbcClient sql) {
        this.sql = sql;
    }

    private record Binding(byte[] fingerprint, UUID id) {}

    @Bean
    FromRequest<Creation> creationParameter() {
        return new FromRequest<>(Creation.class, this::creation);
    }

    private Creation creation(HttpServletRequest http) {
        String key = http.getHeader(HEADER);
        if (key == null) {
            return _ -> Ids.next();
        }
        if (!key.matches("[ -~]{1,200}")) {
            throw Problem.invalid(HEADER, "must be 1 to 200 printable ASCII characters");
        }
        // A facility's machines share their keys, so that a retry is safe across a change of token.
        Caller caller = Gate.caller(http);
        UUID owner =
                caller instanceof Caller.Machine machine ? machine.facility().id() : caller.id();
        return request -> bind(owner, key, Json.MAPPER.writeValueAsBytes(List.of(http.getRequestURI(), request)));
    }

    /** The id of what the request creates: the same for every repeat under this key. */
    public UUID bind(UUID owner, String key, byte[] request) {
        byte[] fingerprint = Digest.SHA_256.hash(request);
        Binding binding = sql.sql("""
                insert into idempotency_keys (owner, key, fingerprint, created_id) values (?, ?, ?, ?)
                on conflict (owner, key) do update set key = excluded.key
                returning fingerprint, created_id
                """)
                .params(owner, key, fingerprint, Ids.next())
                .query(Row.as(row -> new Binding(row.bytes("fingerprint"), row.id("created_id"))))
                .single();
        if (!Arrays.equals(binding.fingerprint(), fingerprint)) {
            throw Problem.invalid(HEADER, "was used for a different request; a changed request needs a new key");
        }
        return binding.id();
    }
}
