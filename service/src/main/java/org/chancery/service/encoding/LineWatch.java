package org.chancery.service.encoding;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Watch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What on a facility's line waits for a person. */
@Component
final class LineWatch implements Watch {
    private final JdbcClient sql;

    LineWatch(JdbcClient sql) {
        this.sql = sql;
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return Stream.of(silentAgents(), stoppedEncoders(), chips(), awaitingRemakes(), refused(), ofRevokedSigners())
                .flatMap(List::stream)
                .toList();
    }

    private List<Warning> silentAgents() {
        return each(
                "agent-silent",
                "select a.*, f.name as facility from agents a join facilities f on f.id = a.facility_id where "
                        + Agents.SILENT,
                row ->
                        "The agent %s of %s has not been heard since %s. Start it again, or retire it: chancery chip retire-agent %s"
                                .formatted(
                                        row.text("name"),
                                        row.text("facility"),
                                        row.instant("heard_at").truncatedTo(ChronoUnit.SECONDS),
                                        row.id("id")));
    }

    private List<Warning> stoppedEncoders() {
        return each(
                "encoder-stopped",
                """
                select e.*, a.name as agent, f.name as facility
                from agent_encoders e join agents a on a.id = e.agent_id join facilities f on f.id = a.facility_id
                where e.fault is not null
                """,
                row -> "The encoder %s of the agent %s of %s has stopped: %s"
                        .formatted(row.text("name"), row.text("agent"), row.text("facility"), row.text("fault")));
    }

    private List<Warning> chips() {
        String query = """
                select f.name, count(*) as chips
                from chips c join encodings e using (document_id) join facilities f on f.id = e.facility_id
                where %s and %s group by f.name
                """;
        List<Warning> disputed = each(
                "chips-disputed",
                query.formatted(Chips.OUTSTANDING, "c.disputed"),
                row -> ("Chips at %s that were recorded as destroyed and then reported as finished: %d. Their documents"
                                + " may exist twice. Find each, and record it as destroyed again: chancery chip list")
                        .formatted(row.text("name"), row.integer("chips")));
        List<Warning> lost = each(
                "chips-to-destroy",
                query.formatted(Chips.OUTSTANDING, "not c.disputed"),
                row ->
                        "Chips at %s that are spoiled or in doubt, and not recorded as destroyed: %d. See: chancery chip list"
                                .formatted(row.text("name"), row.integer("chips")));
        return Stream.concat(disputed.stream(), lost.stream()).toList();
    }

    private List<Warning> awaitingRemakes() {
        return each(
                "remakes-due",
                """
                select e.batch_id, count(*) as documents, min(d.number) as number
                from encodings e join documents d on d.id = e.document_id where e.state = 'destroyed' group by e.batch_id
                """,
                row ->
                        "Documents of the batch %s whose chips are destroyed: %d. Remake or void each: chancery chip remake %s"
                                .formatted(row.id("batch_id"), row.integer("documents"), row.text("number")));
    }

    private List<Warning> refused() {
        return each(
                "documents-refused",
                """
                select e.batch_id, count(*) as documents, min(d.number || ': ' || e.objection) as example
                from encodings e join documents d on d.id = e.document_id where e.objection is not null group by e.batch_id
                """,
                row -> "Documents of the batch %s that an agent would not write: %d. Among them %s"
                        .formatted(row.id("batch_id"), row.integer("documents"), row.text("example")));
    }

    private List<Warning> ofRevokedSigners() {
        return each(
                "signer-revoked-unwritten",
                """
                with revoked as (select array_agg(id) as ids from document_signers where revoked)
                select e.batch_id, count(*) as documents from encodings e, revoked
                where revoked.ids is not null and e.state = 'waiting' and e.signer_ids && revoked.ids group by e.batch_id
                """,
                row -> ("Unwritten documents of the batch %s whose Document Signer is revoked: %d."
                                + " Have them signed again: chancery chip sign-again %1$s")
                        .formatted(row.id("batch_id"), row.integer("documents")));
    }

    private List<Warning> each(String kind, String query, Function<Row, String> message) {
        return sql.sql(query)
                .query(Row.as(row -> new Warning(kind, message.apply(row), null)))
                .list();
    }
}
