package org.chancery.service.installation;

import java.util.Optional;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The one installation that a database holds. */
@Component
public final class Installations {
    private final JdbcClient sql;
    private volatile @Nullable Installation committed;

    Installations(JdbcClient sql) {
        this.sql = sql;
    }

    public Installation current() {
        return find().orElseThrow(() -> Problem.conflict("This installation is not set up yet: run 'chancery init'."));
    }

    public Optional<Installation> find() {
        if (committed != null) {
            return Optional.of(committed);
        }
        Optional<Installation> found = sql.sql("select * from installation")
                .query(Row.as(Installations::read))
                .optional();
        // What a transaction sees may yet be rolled back.
        if (found.isPresent() && !TransactionSynchronizationManager.isActualTransactionActive()) {
            committed = found.get();
        }
        return found;
    }

    public void insert(Installation installation) {
        sql.sql("""
                insert into installation (state, country, organization, purpose, roles, contact,
                    classical_crl_urls, post_quantum_crl_urls, created_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(installation.state(), installation.country(), installation.organization())
                .params(installation.purpose().toString(), Sql.words(installation.roles()), installation.contact())
                .params(
                        Sql.words(installation.crlUrls().classical()),
                        Sql.words(installation.crlUrls().postQuantum()))
                .param(Sql.time(installation.createdAt()))
                .update();
    }

    private static Installation read(Row row) {
        return new Installation(
                row.text("state"),
                row.text("country"),
                row.text("organization"),
                row.word("purpose", Installation.Purpose.class),
                row.words("roles", ServiceRole.class),
                row.text("contact"),
                new Installation.CrlUrls(row.texts("classical_crl_urls"), row.texts("post_quantum_crl_urls")),
                row.instant("created_at"));
    }
}
