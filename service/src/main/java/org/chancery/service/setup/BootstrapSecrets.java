package org.chancery.service.setup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.chancery.service.access.Secret;
import org.chancery.service.api.FromRequest;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Cipherbox;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installations;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The secret that sets an installation up. Each start of a new installation replaces it, unless a file gives the same one
 * to every replica. Set-up ends it for good.
 */
@Component
public final class BootstrapSecrets {
    private static final int SHORTEST = 32;
    private static final int LONGEST = 256;

    private final JdbcClient sql;
    private final Installations installations;

    BootstrapSecrets(JdbcClient sql, Installations installations) {
        this.sql = sql;
        this.installations = installations;
    }

    /** As a route's first parameter, it refuses a stranger before the body is read. */
    public record Presented(Secret secret) {}

    @Bean
    FromRequest<Presented> bootstrapSecretParameter() {
        return new FromRequest<>(Presented.class, request -> {
            Secret secret = Secret.bearer(request.getHeader(HttpHeaders.AUTHORIZATION));
            require(secret);
            return new Presented(secret);
        });
    }

    /** Unless the installation is set up, takes the file's secret, or else draws one and returns it to be shown. */
    public Optional<Secret> renew(Optional<Path> file) {
        if (installations.find().isPresent()) {
            return Optional.empty();
        }
        Secret secret = file.map(BootstrapSecrets::read).orElseGet(() -> Secret.generate("chancery_bootstrap_"));
        // A replica that starts with the same secret leaves a set-up under way alone.
        sql.sql("""
                insert into bootstrap_secret (secret_hash, draft_key) values (?, ?)
                on conflict (only_row) do update set secret_hash = excluded.secret_hash, draft_key = excluded.draft_key
                where bootstrap_secret.secret_hash <> excluded.secret_hash
                """)
                .params(secret.hash(), Cipherbox.random(Cipherbox.KEY_BYTES))
                .update();
        return file.isPresent() ? Optional.empty() : Optional.of(secret);
    }

    private static Secret read(Path file) {
        String text;
        try (InputStream in = Files.newInputStream(file)) {
            text = new String(in.readNBytes(LONGEST + 3), StandardCharsets.ISO_8859_1).strip();
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "This installation is new, and its bootstrap secret cannot be read from " + file, e);
        }
        if (text.length() < SHORTEST || text.length() > LONGEST || !text.matches("\\p{Graph}+")) {
            throw new IllegalArgumentException(
                    "%s: a bootstrap secret is one word of %d to %d random ASCII characters, as from 'openssl rand -hex 32'"
                            .formatted(file, SHORTEST, LONGEST));
        }
        return new Secret(text);
    }

    /** For a set-up that is given in steps. Its key ends with the secret, and the secret's holder does not know it. */
    public Cipherbox draftBox() {
        return sql.sql("select draft_key from bootstrap_secret")
                .query(Row.as(row -> new Cipherbox(row.bytes("draft_key"))))
                .optional()
                .orElseThrow(() -> Problem.conflict("This installation is set up already."));
    }

    public void require(Secret secret) {
        if (installations.find().isPresent()) {
            throw Problem.conflict("This installation is set up already.");
        }
        if (!sql.sql("select exists (select from bootstrap_secret where secret_hash = ?)")
                .param(secret.hash())
                .query(Boolean.class)
                .single()) {
            throw Problem.unauthorized(
                    "That is not the bootstrap secret. 'chancery serve' prints a new one each time it starts, unless a file gives it.");
        }
    }

    void spend(Secret secret) {
        Transactions.requireOne();
        if (sql.sql("delete from bootstrap_secret where secret_hash = ?")
                        .param(secret.hash())
                        .update()
                == 0) {
            throw Problem.conflict("The bootstrap secret was used or replaced meanwhile.");
        }
    }
}
