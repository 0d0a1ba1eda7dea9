package org.chancery.service.database;

import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;

/** What the service's role may do. It follows from the schema: a table that refuses change can only be added to. */
final class Grants {
    private static final String NEEDED = """
            with needed as (
                select c.oid, c.relname, c.relkind, case
                    when c.relkind = 'S' then array['usage', 'select']
                    when c.relkind in ('v', 'm') or c.relname = 'flyway_schema_history' then array['select']
                    when exists (select from pg_trigger where tgrelid = c.oid and tgname = 'append_only')
                        then array['select', 'insert']
                    else array['select', 'insert', 'update', 'delete'] end as privileges
                from pg_class c join pg_namespace n on n.oid = c.relnamespace
                where n.nspname = current_schema and c.relkind in ('r', 'p', 'v', 'm', 'S')
                    -- Not what an extension keeps in the same schema.
                    and c.relowner = (select relowner from pg_class where oid = to_regclass('flyway_schema_history')))
            """;

    // Every role that this one can act as is looked at, whether or not it inherits from it.
    private static final String POWER = """
            with audit as (
                select oid, relname, relowner from pg_class
                where oid in (to_regclass('audit_records'), to_regclass('audit_chain'), to_regclass('audit_checkpoints'))),
            powers as (
                select r.rolname, case
                    when r.rolsuper then 'is a superuser'
                    when r.oid in (select relowner from audit) then 'owns the audit tables'
                    when r.oid = (select datdba from pg_database where datname = current_database()) then 'owns the database'
                    when r.oid = (select nspowner from pg_namespace where nspname = current_schema) then 'owns the schema'
                    when r.rolname in ('pg_write_server_files', 'pg_execute_server_program') then 'may write the server''s files'
                    else (select 'may change ' || min(relname) from audit
                          where has_table_privilege(r.oid, audit.oid, 'delete, truncate, trigger')
                              or has_any_column_privilege(r.oid, audit.oid, 'update'))
                    end as power
                from pg_roles r where pg_has_role(:role::name, r.oid, 'member'))
            select case when rolname = :role then power else 'can act as ' || rolname || ', which ' || power end
            from powers where power is not null order by rolname <> :role, rolname limit 1
            """;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final String role;

    Grants(DataSource database, String role) {
        sql = JdbcClient.create(database);
        transactions = new Transactions(new JdbcTransactionManager(database));
        this.role = role;
    }

    /** Asked before the schema is touched. */
    void requireGrantable() {
        if (!ask("select exists (select from pg_roles where rolname = :role)")) {
            throw new IllegalArgumentException("PostgreSQL has no role named " + role
                    + ". Its administrator makes one with: createuser --pwprompt " + role);
        }
        requireNoPower(
                ask("select pg_has_role(:role::name, current_user, 'member')")
                        ? powerOverAudit().or(() -> Optional.of("The role " + role + " would own the audit tables"))
                        : Optional.empty());
    }

    /** In one transaction, so that a running service never meets the moment between revoking and granting. */
    void renew() {
        transactions.run(() -> {
            sql.sql("select pg_advisory_xact_lock(hashtext('grants'))").query().listOfRows();
            sql.sql(NEEDED + """
                            select format('grant connect, temporary on database %I to %I', current_database(), :role::text)
                            union all select format('grant usage on schema %I to %I', current_schema, :role::text)
                            union all select format('revoke all on %1$s from %2$I; grant %3$s on %1$s to %2$I',
                                oid::regclass, :role::text, array_to_string(privileges, ', ')) from needed
                            """)
                    .param("role", role)
                    .query((row, _) -> row.getString(1))
                    .list()
                    .forEach(statement -> sql.sql(statement).update());
            requireNoPower(powerOverAudit());
        });
    }

    /** The tables on which the role lacks something. */
    List<String> missing() {
        return sql.sql(NEEDED + """
                        select distinct relname from needed, unnest(privileges) privilege
                        where case when relkind = 'S' then false else not has_table_privilege(:role::name, oid, privilege) end
                        order by 1
                        """)
                .param("role", role)
                .query(Row.as(row -> row.text("relname")))
                .list();
    }

    Optional<String> powerOverAudit() {
        return sql.sql(POWER)
                .param("role", role)
                .query(String.class)
                .optional()
                .map(power -> "The role " + role + " " + power);
    }

    private boolean ask(String question) {
        return sql.sql(question).param("role", role).query(Boolean.class).single();
    }

    private static void requireNoPower(Optional<String> power) {
        if (power.isPresent()) {
            throw new IllegalArgumentException(
                    power.get() + ", so it could alter audit records. Give the service a role of its own.");
        }
    }
}
