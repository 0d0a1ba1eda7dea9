package org.chancery.service.encoding;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The agents of each facility. One is known by its journal, so it stays the same through restarts and new tokens. */
@Component
public final class Agents {
    /** Whether {@code agents a} is silent. Like leases, this goes by the database's time. */
    public static final String SILENT = "not a.stopped and a.heard_at < now() - interval '2 minutes'";

    private static final String SELECT = """
            select a.*, f.name as facility,
                case when a.stopped then 'stopped' when %s then 'silent' else 'running' end as state
            from agents a join facilities f on f.id = a.facility_id
            where a.facility_id = coalesce(?, a.facility_id)
            """.formatted(SILENT);

    private final JdbcClient sql;
    private final Leases leases;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Agents(JdbcClient sql, Leases leases, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.leases = leases;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** An agent that starts. Without a name it takes its token's. */
    public record Enrolment(
            @NotNull UUID journal,
            @Size(min = 1, max = 100) @Nullable String name,
            @NotNull @Size(min = 1, max = 64) List<@NotNull @Valid NewEncoder> encoders) {}

    /** One without a profile takes documents for any chip. */
    public record NewEncoder(
            @NotBlank @Size(max = 100) String name,
            @NotBlank @Size(max = 40) String kind,
            @Size(max = 100) @Nullable String profile) {}

    /** The chips that an agent still has in hand, why any of its encoders has stopped, and whether it now stops. */
    public record Status(
            @NotNull @Size(max = 1000) List<@NotNull UUID> chips,

            @NotNull @Size(max = 64)
            Map<@Pattern(regexp = "\\P{Cntrl}+") String, @NotNull @Size(max = 500) String> faults,

            @NotNull Boolean stopped) {}

    /** With the chip profiles that the facility's waiting documents need, for the agent to compare with its own. */
    public record Enrolled(UUID id, String name, String facility, List<String> waitingProfiles) {}

    /** An agent that starts has nothing in hand: its leases end, and the chips that it left open are in doubt. */
    public Enrolled enrol(Enrolment enrolment, Caller.Machine machine) {
        List<String> encoders =
                enrolment.encoders().stream().map(NewEncoder::name).toList();
        if (Set.copyOf(encoders).size() < encoders.size()) {
            throw Problem.invalid("encoders", "two of them have the same name");
        }
        String name = Objects.requireNonNullElse(enrolment.name(), machine.name());
        return transactions.get(() -> {
            UUID id = sql.sql("""
                    insert into agents (id, facility_id, journal, name, enrolled_at) values (?, ?, ?, ?, ?)
                    on conflict (facility_id, journal) do update set name = excluded.name, heard_at = now(), stopped = false
                    returning id
                    """)
                    .params(Ids.next(), machine.facility().id(), enrolment.journal(), name, Sql.time(clock.instant()))
                    .query(UUID.class)
                    .single();
            replaceEncoders(id, enrolment.encoders());
            leases.releaseAllOf(id);
            audit.record(machine.actor(), "agent.enrolled", id, Map.of("name", name, "encoders", encoders));
            doubtOpenChips(id, machine.actor());
            return new Enrolled(id, name, machine.facility().name(), leases.waitingProfiles(machine.facility()));
        });
    }

    /** The chips in hand get another term, so that a slow machine's do not fall into doubt. */
    public void hear(UUID id, Status status, Caller.Machine machine) {
        require(id, machine);
        transactions.run(() -> {
            sql.sql("update agents set heard_at = now(), stopped = ? where id = ?")
                    .params(status.stopped(), id)
                    .update();
            status.faults()
                    .forEach((encoder, fault) -> sql.sql(
                                    "update agent_encoders set fault = ? where agent_id = ? and name = ?")
                            .params(fault, id, encoder)
                            .update());
            sql.sql("update chips set due_by = now() + " + Leases.TERM
                            + " where agent_id = ? and state = 'writing' and due_by > now() and id = any (?::uuid[])")
                    .param(id)
                    .param(status.chips().toArray(UUID[]::new))
                    .update();
            if (status.stopped()) {
                leases.releaseAllOf(id);
                audit.record(machine.actor(), "agent.stopped", id, Map.of());
            }
        });
    }

    /** A person's word that an agent is gone, which ends the warnings about it. If it is heard again, it is back. */
    public void retire(UUID id, Caller.Human person) {
        require(id, person);
        transactions.run(() -> {
            int retired = sql.sql("update agents a set stopped = true where id = ? and (a.stopped or " + SILENT + ")")
                    .param(id)
                    .update();
            if (retired == 0) {
                throw Problem.conflict("This agent was heard in the last two minutes. Stop it where it runs.");
            }
            sql.sql("update agent_encoders set fault = null where agent_id = ?")
                    .param(id)
                    .update();
            audit.record(person.actor(), "agent.retired", id, Map.of());
        });
    }

    public Page<Agent> page(Paging paging, Caller caller) {
        List<Agent> agents = sql.sql(SELECT + "and a.id > ? order by a.id limit ?")
                .param(Chips.facilityOf(caller))
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Agents::read))
                .list();
        return paging.page(agents, Agent::id).map(this::withEncoders);
    }

    /** Another facility's agent is answered as if it did not exist. */
    public void require(UUID id, Caller caller) {
        boolean known = sql.sql(
                        "select exists (select from agents where id = ? and facility_id = coalesce(?, facility_id))")
                .param(id)
                .param(Chips.facilityOf(caller))
                .query(Boolean.class)
                .single();
        if (!known) {
            throw Problem.notFound("agent", id);
        }
    }

    private void replaceEncoders(UUID id, List<NewEncoder> encoders) {
        sql.sql("delete from agent_encoders where agent_id = ?").param(id).update();
        for (NewEncoder encoder : encoders) {
            sql.sql("insert into agent_encoders (agent_id, name, kind, profile) values (?, ?, ?, ?)")
                    .params(id, encoder.name(), encoder.kind())
                    .param(encoder.profile())
                    .update();
        }
    }

    private void doubtOpenChips(UUID id, Actor actor) {
        sql.sql("""
                update chips set state = 'in-doubt', reason = 'its agent started again and knew nothing of it'
                where agent_id = ? and state = 'writing' returning id, document_id
                """)
                .param(id)
                .query(Row.as(row -> Map.entry(row.id("id"), row.id("document_id"))))
                .list()
                .forEach(chip ->
                        audit.record(actor, "chip.in-doubt", chip.getKey(), Map.of("document", chip.getValue())));
    }

    private Agent withEncoders(Agent agent) {
        Map<String, Agent.Counts> counts = counts(agent.id());
        List<Agent.Encoder> encoders = sql.sql(
                        "select * from agent_encoders where agent_id = ? order by length(name), name")
                .param(agent.id())
                .query(Row.as(row -> new Agent.Encoder(
                        row.text("name"),
                        row.text("kind"),
                        row.orNull("profile", row::text),
                        row.orNull("fault", row::text),
                        counts.getOrDefault(row.text("name"), Agent.Counts.NONE))))
                .list();
        Agent.Counts all = counts.values().stream().reduce(Agent.Counts.NONE, Agent.Counts::plus);
        return new Agent(
                agent.id(),
                agent.facility(),
                agent.name(),
                agent.state(),
                agent.enrolledAt(),
                agent.heardAt(),
                encoders,
                all);
    }

    private Map<String, Agent.Counts> counts(UUID id) {
        return sql
                .sql("""
                select encoder, coalesce(sum(chips) filter (where state = 'writing'), 0)::int as writing,
                    coalesce(sum(chips) filter (where state = 'encoded'), 0)::int as encoded,
                    coalesce(sum(chips) filter (where state = 'unverified'), 0)::int as unverified,
                    coalesce(sum(chips) filter (where state in ('spoiled', 'destroyed')), 0)::int as spoiled,
                    coalesce(sum(chips) filter (where state = 'in-doubt'), 0)::int as in_doubt
                from (
                    select encoder, state, chips from chip_tallies where agent_id = :agent
                    union all
                    select c.encoder, %s, 1 from chips c
                    where c.agent_id = :agent and c.state in ('writing', 'in-doubt', 'spoiled')) known
                group by encoder
                """.formatted(Chips.STATE))
                .param("agent", id)
                .query(Row.as(row -> Map.entry(
                        row.text("encoder"),
                        new Agent.Counts(
                                row.integer("writing"),
                                row.integer("encoded"),
                                row.integer("unverified"),
                                row.integer("spoiled"),
                                row.integer("in_doubt")))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Agent read(Row row) {
        return new Agent(
                row.id("id"),
                row.text("facility"),
                row.text("name"),
                row.word("state", Agent.State.class),
                row.instant("enrolled_at"),
                row.instant("heard_at"),
                List.of(),
                Agent.Counts.NONE);
    }
}
