package org.chancery.service.installation;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Keeps a production installation from running, by accident, under a database role that could rewrite its trail. */
@Component
public final class AuditProtection implements Watch {
    private static final Logger LOG = LoggerFactory.getLogger(AuditProtection.class);

    private final DataSource pool;
    private final Database account;
    private final Installations installations;

    AuditProtection(DataSource pool, Database account, Installations installations) {
        this.pool = pool;
        this.account = account;
        this.installations = installations;
    }

    public void checkAtStart() {
        installations.find().ifPresent(installation -> requireFor(installation.purpose()));
        exposure().ifPresent(exposure -> LOG.warn("{}", exposure));
    }

    public void requireFor(Installation.Purpose purpose) {
        if (purpose == Installation.Purpose.PRODUCTION && !account.ownerAllowed()) {
            exposure().ifPresent(exposure -> {
                throw Problem.conflict(exposure + " A production installation runs like this only with "
                        + Database.ALLOW_OWNER + "=true.");
            });
        }
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return exposure().map(exposure -> new Warning("database-role", exposure, null)).stream()
                .toList();
    }

    private Optional<String> exposure() {
        return Schema.powerOverAudit(pool)
                .map(power -> power + ", so the service could alter audit records. Make a role for the service, run"
                        + " 'chancery migrate --service-role NAME' as the owner, and serve under that role.");
    }
}
