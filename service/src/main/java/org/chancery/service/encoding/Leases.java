package org.chancery.service.encoding;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.SecurityObjects;
import org.chancery.service.document.SignedDocument;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.signer.DocumentSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The documents that wait for a chip. Leases go by the database's time, and each bears a fencing number. */
@Component
public final class Leases {
    /** How long a lease holds, and how long a chip may go unheard of before it is in doubt. */
    static final String TERM = "interval '5 minutes'";

    // Batch by batch, so that an urgent one is never behind the rows of a large one.
    private static final String QUEUES = """
            select b.id, b.chip from batches b
            where b.facility_id = ? and b.control = 'running' and (
                select document_id from encodings e where e.batch_id = b.id and e.state = 'waiting'
                order by document_id limit 1) is not null
            order by b.priority desc, b.id
            """;

    private final JdbcClient sql;
    private final SecurityObjects securityObjects;
    private final DocumentSigners signers;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;
    private final HighWater highWater;

    Leases(
            JdbcClient sql,
            SecurityObjects securityObjects,
            DocumentSigners signers,
            PersonalData personalData,
            Transactions transactions,
            Audit audit,
            HighWater highWater) {
        this.sql = sql;
        this.securityObjects = securityObjects;
        this.signers = signers;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
        this.highWater = highWater;
    }

    /** So many documents, for an enrolled agent if one is named, and for one chip profile if one is. */
    public record Claim(
            @NotNull @Min(1) @Max(100) Integer count,
            @Nullable UUID agent,
            @Size(max = 100) @Nullable String profile) {}

    /** A lease that was not used. An objection says what is wrong with the document itself. */
    public record Release(
            @NotNull UUID document,
            @NotNull Integer fence,
            @Size(min = 1, max = 500) @Nullable String objection) {}

    private record Queue(UUID batch, String profile) {}

    private record Grant(UUID document, int fence, Instant expiresAt) {}

    /** A repeat under the same id gets the leases that the first one got, as far as they still hold. */
    public List<Lease> claim(UUID id, Claim claim, Caller.Machine machine) {
        highWater.requireClear();
        List<Grant> grants = granted(id);
        if (grants.isEmpty()) {
            grants = transactions.get(() -> grant(id, claim, machine));
        }
        return grants.isEmpty() ? List.of() : withFiles(grants, machine.facility());
    }

    /**
     * Offers the document again at once, or after an objection only when the lease ends, so that it holds up no other.
     * A lease that is over is left as it is.
     */
    public void release(Release release, Caller.Machine machine) {
        transactions.run(() -> {
            int released = sql.sql("""
                    update encodings set fence = fence + 1, claim_id = null, objection = coalesce(:objection::text, objection),
                        leased_until = case when :objection::text is not null then leased_until end
                    where document_id = :document and fence = :fence and token_id = :token and state = 'waiting'
                    """)
                    .param("objection", release.objection())
                    .param("document", release.document())
                    .param("fence", release.fence())
                    .param("token", machine.id())
                    .update();
            if (released > 0) {
                String action = release.objection() == null ? "document.released" : "document.refused";
                audit.record(machine.actor(), action, release.document(), Map.of());
            }
        });
    }

    void releaseAllOf(UUID agent) {
        sql.sql("""
                update encodings set fence = fence + 1, claim_id = null, agent_id = null, leased_until = null
                where document_id in (
                    select document_id from encodings where agent_id = ? and state = 'waiting' for update skip locked)
                """).param(agent).update();
    }

    /** Ends the lease and takes the document off the queue, if this lease is still its latest. */
    boolean take(UUID document, int fence, Caller.Machine machine) {
        int taken = sql.sql("""
                update encodings e set state = 'taken', objection = null
                where document_id = ? and fence = ? and token_id = ? and state = 'waiting' and not signer_ids && ?::uuid[]
                    and not exists (select from chips c where c.document_id = e.document_id and c.disputed)
                    and exists (select from batches b where b.id = e.batch_id and b.control = 'running')
                """)
                .params(document, fence, machine.id())
                .param(halted())
                .update();
        return taken == 1;
    }

    List<String> waitingProfiles(Facility facility) {
        return queues(facility).stream().map(Queue::profile).distinct().toList();
    }

    private List<Grant> grant(UUID id, Claim claim, Caller.Machine machine) {
        var grants = new ArrayList<Grant>();
        for (Queue queue : queues(machine.facility())) {
            if (grants.size() < claim.count()
                    && (claim.profile() == null || queue.profile().equals(claim.profile()))) {
                grants.addAll(grantFrom(queue.batch(), claim.count() - grants.size(), id, claim.agent(), machine));
            }
        }
        if (!grants.isEmpty()) {
            List<UUID> documents = grants.stream().map(Grant::document).toList();
            audit.record(machine.actor(), "documents.leased", id, Map.of("documents", documents));
        }
        return grants;
    }

    private List<Queue> queues(Facility facility) {
        return sql.sql(QUEUES)
                .param(facility.id())
                .query(Row.as(row -> new Queue(
                        row.id("id"), ChipCapacity.parse(row.text("chip")).name())))
                .list();
    }

    private List<Grant> grantFrom(UUID batch, int count, UUID claim, @Nullable UUID agent, Caller.Machine machine) {
        return sql.sql("""
                with chosen as materialized (
                    select document_id from encodings w
                    where batch_id = ? and state = 'waiting' and (leased_until is null or leased_until < now())
                        and not signer_ids && ?::uuid[]
                        and not exists (select from chips c where c.document_id = w.document_id and c.disputed)
                    order by document_id limit ? for update skip locked),
                granted as (
                    update encodings e set fence = fence + 1, claim_id = ?, token_id = ?, agent_id = ?, leased_until = now() + %s
                    from chosen where e.document_id = chosen.document_id returning e.*)
                select * from granted order by document_id
                """.formatted(TERM))
                .param(batch)
                .param(halted())
                .params(count, claim, machine.id())
                .param(agent)
                .query(Row.as(Leases::read))
                .list();
    }

    /** No chip is begun with the signature of a suspended or revoked signer. */
    private UUID[] halted() {
        return signers.halted().toArray(UUID[]::new);
    }

    private List<Grant> granted(UUID claim) {
        return sql.sql("""
                select e.* from encodings e join batches b on b.id = e.batch_id
                where claim_id = ? and state = 'waiting' and leased_until > now() order by b.priority desc, b.id, document_id
                """).param(claim).query(Row.as(Leases::read)).list();
    }

    /** Leaves out a document that was purged, cancelled or remade in the moment since its grant. */
    private List<Lease> withFiles(List<Grant> grants, Facility facility) {
        List<UUID> ids = grants.stream().map(Grant::document).toList();
        Map<UUID, SignedDocument> signed = securityObjects.find(facility, ids);
        Map<UUID, PersonalData.Held> held = personalData.held(ids);
        return grants.stream()
                .filter(grant -> held.containsKey(grant.document()))
                .map(grant -> lease(
                        grant,
                        Objects.requireNonNull(signed.get(grant.document())),
                        Objects.requireNonNull(held.get(grant.document()))))
                .toList();
    }

    private static Lease lease(Grant grant, SignedDocument document, PersonalData.Held held) {
        var files = new TreeMap<>(held.files());
        files.putAll(document.securityObjects().byName());
        return new Lease(
                grant.document(),
                grant.fence(),
                Objects.requireNonNull(document.documentNumber()),
                grant.expiresAt(),
                files,
                held.chip().name(),
                held.access(),
                held.can());
    }

    private static Grant read(Row row) {
        return new Grant(row.id("document_id"), row.integer("fence"), row.instant("leased_until"));
    }
}
