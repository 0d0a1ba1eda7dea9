package org.chancery.service.encoding;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.BatchPurged;
import org.chancery.service.batch.DocumentsReady;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.SecurityObjects;
import org.chancery.service.document.SignedDocument;
import org.chancery.service.signer.DocumentSigners;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The documents that wait for a chip. Leases go by the database's time, and each bears a fencing number. */
@Component
public final class Leases {
    private final JdbcClient sql;
    private final SecurityObjects securityObjects;
    private final DocumentSigners signers;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;

    Leases(
            JdbcClient sql,
            SecurityObjects securityObjects,
            DocumentSigners signers,
            PersonalData personalData,
            Transactions transactions,
            Audit audit) {
        this.sql = sql;
        this.securityObjects = securityObjects;
        this.signers = signers;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** The right to write one document to one chip, with every file of that chip. */
    public record Lease(
            UUID document, int fence, String documentNumber, Instant expiresAt, Map<String, byte[]> files) {}

    private record Grant(UUID document, int fence, Instant expiresAt) {}

    @EventListener
    void offer(DocumentsReady ready) {
        sql.sql("""
                insert into encodings (batch_id, facility_id, document_id, signer_ids)
                select ?, ?, document_id, array_remove(array[signer_id, second_signer_id], null) from security_objects where document_id = any (?::uuid[])
                """)
                .params(ready.batch(), ready.facility().id())
                .param(ready.documents().toArray(UUID[]::new))
                .update();
    }

    @EventListener
    void withdraw(BatchPurged purged) {
        sql.sql("update encodings set state = 'purged' where batch_id = ? and state = 'waiting'")
                .param(purged.batch())
                .update();
    }

    /** A repeat under the same claim id gets the leases that the first one got, as far as they still hold. */
    public List<Lease> claim(UUID claim, int count, Caller.Machine agent) {
        List<Grant> grants = granted(claim);
        if (grants.isEmpty()) {
            grants = transactions.get(() -> grant(claim, count, agent));
        }
        List<Lease> leases = withFiles(grants, agent.facility());
        // All of those were purged. Others may wait behind them.
        return leases.isEmpty() && !grants.isEmpty() ? claim(claim, count, agent) : leases;
    }

    /** Ends the lease and takes the document off the queue, if this lease is still its latest. */
    boolean take(UUID document, int fence, Caller.Machine agent) {
        return sql.sql("""
                update encodings set state = 'taken' where document_id = ? and fence = ? and agent_id = ? and state = 'waiting'
                    and not signer_ids && ?::uuid[]
                """).params(document, fence, agent.id()).param(halted()).update() == 1;
    }

    void offerAgain(UUID document) {
        sql.sql("""
                update encodings set state = 'waiting', fence = fence + 1, claim_id = null, agent_id = null, leased_until = null
                where document_id = ?
                """).param(document).update();
    }

    private List<Grant> grant(UUID claim, int count, Caller.Machine agent) {
        List<Grant> grants = sql.sql("""
                with chosen as materialized (
                    select document_id from encodings
                    where facility_id = ? and state = 'waiting' and (leased_until is null or leased_until < now())
                        and not signer_ids && ?::uuid[]
                    order by document_id limit ? for update skip locked)
                update encodings e set fence = fence + 1, claim_id = ?, agent_id = ?, leased_until = now() + interval '5 minutes'
                from chosen where e.document_id = chosen.document_id returning e.*
                """)
                .param(agent.facility().id())
                .param(halted())
                .params(count, claim, agent.id())
                .query(Row.as(Leases::read))
                .list();
        if (!grants.isEmpty()) {
            audit.record(
                    agent.actor(),
                    "documents.leased",
                    claim,
                    Map.of("documents", grants.stream().map(Grant::document).toList()));
        }
        return grants;
    }

    /** No chip is begun with the signature of a suspended or revoked signer. */
    private UUID[] halted() {
        return signers.halted().toArray(UUID[]::new);
    }

    private List<Grant> granted(UUID claim) {
        return sql.sql("select * from encodings where claim_id = ? and state = 'waiting' and leased_until > now()")
                .param(claim)
                .query(Row.as(Leases::read))
                .list();
    }

    private List<Lease> withFiles(List<Grant> grants, Facility facility) {
        List<UUID> ids = grants.stream().map(Grant::document).toList();
        Map<UUID, SignedDocument> signed = securityObjects.find(facility, ids);
        Map<UUID, Map<String, byte[]>> held = personalData.files(ids);
        var leases = new ArrayList<Lease>();
        for (Grant grant : grants) {
            Map<String, byte[]> files = held.get(grant.document());
            if (files == null) {
                sql.sql("update encodings set state = 'purged' where document_id = ? and state = 'waiting'")
                        .param(grant.document())
                        .update();
            } else {
                leases.add(lease(grant, Objects.requireNonNull(signed.get(grant.document())), files));
            }
        }
        leases.sort(Comparator.comparing(Lease::document));
        return leases;
    }

    private static Lease lease(Grant grant, SignedDocument document, Map<String, byte[]> otherFiles) {
        var files = new TreeMap<>(otherFiles);
        files.putAll(document.securityObjects().byName());
        return new Lease(
                grant.document(),
                grant.fence(),
                Objects.requireNonNull(document.documentNumber()),
                grant.expiresAt(),
                files);
    }

    private static Grant read(Row row) {
        return new Grant(row.id("document_id"), row.integer("fence"), row.instant("leased_until"));
    }
}
