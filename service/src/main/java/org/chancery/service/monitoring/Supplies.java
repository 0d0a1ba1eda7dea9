package org.chancery.service.monitoring;

import io.prometheus.metrics.model.snapshots.Labels;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.chancery.icao.x509.Crl;
import org.chancery.service.database.Row;
import org.chancery.service.encoding.Agents;
import org.chancery.service.signer.Outlooks;
import org.chancery.service.signer.Outlooks.Outlook;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the cluster has to work with, and for how much longer: Document Signers, CRLs and agents. */
@Component
final class Supplies {
    private final JdbcClient sql;
    private final Outlooks outlooks;
    private final Clock clock;

    Supplies(JdbcClient sql, Outlooks outlooks, Clock clock) {
        this.sql = sql;
        this.outlooks = outlooks;
        this.clock = clock;
    }

    private record Value(Labels labels, long value) {}

    void addTo(Gauges gauges) {
        addSigners(gauges);
        addCrls(gauges);
        addAgents(gauges);
    }

    private void addSigners(Gauges gauges) {
        List<Outlook> all = outlooks.all(clock.instant());
        Function<Outlook, Labels> place = outlook ->
                Labels.of("facility", outlook.facility(), "line", outlook.line().toString());
        gauges.add(
                        "chancery_signer_remaining_signatures",
                        "What a facility may sign at this moment.",
                        all,
                        place,
                        Outlook::quota)
                .add(
                        "chancery_signer_limit_signatures",
                        "The limits of its active Document Signers.",
                        all,
                        place,
                        Outlook::limit)
                .add(
                        "chancery_signer_successors",
                        "Its certified signers beyond the first active one.",
                        all,
                        place,
                        Outlook::successors)
                .add(
                        "chancery_signer_covered_until_timestamp_seconds",
                        "The end of the unbroken run of its signers' key usage periods.",
                        all,
                        place,
                        outlook -> outlook.coveredUntil().getEpochSecond());
    }

    /** A line whose key is retired issues no more CRLs. */
    private void addCrls(Gauges gauges) {
        var crls = new ArrayList<Value>(sql.sql("""
                select distinct on (line) line, next_update from csca_crls
                where line in (select c.line from csca_keys c join vault_keys k on k.id = c.key_id where k.state = 'live')
                order by line, number desc
                """)
                .query(Row.as(row -> crl(row, "csca", row.instant("next_update"))))
                .list());
        sql
                .sql("select line, encoded from signer_crls")
                .query(Row.as(row -> Crl.read(row.bytes("encoded")).nextUpdate().map(next -> crl(row, "signer", next))))
                .list()
                .stream()
                .flatMap(Optional::stream)
                .forEach(crls::add);
        gauges.add(
                "chancery_crl_next_update_timestamp_seconds",
                "When the newest CRL that a role holds runs out.",
                crls,
                Value::labels,
                Value::value);
    }

    private static Value crl(Row row, String role, Instant nextUpdate) {
        return new Value(Labels.of("line", row.text("line"), "role", role), nextUpdate.getEpochSecond());
    }

    private void addAgents(Gauges gauges) {
        List<Value> agents = sql.sql("""
                select f.name, s.state, count(a.id) as agents
                from facilities f cross join (values ('running'), ('silent'), ('stopped')) s (state)
                left join agents a on a.facility_id = f.id
                  and s.state = case when a.stopped then 'stopped' when %s then 'silent' else 'running' end
                group by f.name, s.state
                """.formatted(Agents.SILENT))
                .query(Row.as(row -> new Value(
                        Labels.of("facility", row.text("name"), "state", row.text("state")), row.number("agents"))))
                .list();
        gauges.add("chancery_agents", "Personalization agents.", agents, Value::labels, Value::value);
    }
}
