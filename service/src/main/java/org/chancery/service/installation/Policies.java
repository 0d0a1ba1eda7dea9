package org.chancery.service.installation;

import java.util.Optional;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The policy in force. It is read anew each time, since another replica may have changed it. */
@Component
public final class Policies {
    private final JdbcClient sql;

    Policies(JdbcClient sql) {
        this.sql = sql;
    }

    public Policy current() {
        return find().orElseThrow();
    }

    /** Empty before set-up. */
    public Optional<Policy> find() {
        return sql.sql("select * from policy")
                .query(Row.as(row -> new Policy(
                        row.integer("approvals"),
                        row.flag("allow_key_backup"),
                        row.flag("allow_software_vault"),
                        row.integer("retention_days"))))
                .optional();
    }

    public void set(Policy policy) {
        sql.sql("""
                insert into policy (approvals, allow_key_backup, allow_software_vault, retention_days) values (?, ?, ?, ?)
                on conflict (only_row) do update set (approvals, allow_key_backup, allow_software_vault, retention_days)
                    = (excluded.approvals, excluded.allow_key_backup, excluded.allow_software_vault, excluded.retention_days)
                """)
                .params(
                        policy.approvals(),
                        policy.allowKeyBackup(),
                        policy.allowSoftwareVault(),
                        policy.retentionDays())
                .update();
    }
}
