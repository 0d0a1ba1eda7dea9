package org.chancery.service.approval;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Person;
import org.chancery.service.access.SecondFactors;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** Dual control: one officer requests, and others approve or reject. */
@Component
public final class Approvals {
    private final Ceremonies ceremonies;
    private final Executions executions;
    private final SecondFactors secondFactors;
    private final Transactions transactions;
    private final Audit audit;

    Approvals(
            Ceremonies ceremonies,
            Executions executions,
            SecondFactors secondFactors,
            Transactions transactions,
            Audit audit) {
        this.ceremonies = ceremonies;
        this.executions = executions;
        this.secondFactors = secondFactors;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** Stores a ceremony for a route's request, with the content that {@code settle} makes of it. */
    public <C> Ceremony request(
            Caller.Human officer, Creation creation, Object request, CeremonyKind<C> kind, Supplier<C> settle) {
        return creation.once(request, ceremonies::find, id -> {
            C content = settle.get();
            requireNotBarred(kind.barred(content), officer);
            String summary = kind.check(content);
            return transactions.get(() -> {
                Ceremony ceremony = ceremonies.insert(id, kind.name(), summary, content, officer.id());
                audit.record(
                        officer.actor(),
                        "ceremony.requested",
                        id,
                        Map.of("kind", kind.name(), "digest", ceremony.digest(), "summary", summary));
                return ceremony;
            });
        });
    }

    /**
     * The last approval that is needed executes the ceremony, unless a vault waits for a person. A repeat by the same
     * officer carries on from where the first one ended.
     */
    public Ceremony approve(UUID id, String digest, String code, Caller.Human officer) {
        Ceremony ceremony = ceremonies.get(id);
        if (ceremony.requestedBy().equals(officer.name())) {
            throw Problem.forbidden("You requested this ceremony, so another officer must approve it.");
        }
        if (!ceremony.digest().equalsIgnoreCase(digest) || !ceremony.unaltered()) {
            throw Problem.invalid("digest", "is not the digest of this ceremony's content; read the ceremony again");
        }
        if (!ceremony.approvedBy().contains(officer.name())) {
            requireNotBarred(executions.barred(ceremony), officer);
            ceremony.require(Ceremony.State.PENDING);
            secondFactors.require(officer, code);
            transactions.run(() -> {
                ceremonies.lock(id).require(Ceremony.State.PENDING);
                ceremonies.addApproval(id, officer.id());
                audit.record(officer.actor(), "ceremony.approved", id, Map.of("digest", ceremony.digest()));
            });
        }
        return executions.executeIfReady(id, officer.actor());
    }

    /** Any officer may stop an open ceremony, its requester included, but not one that is about themselves. */
    public Ceremony reject(UUID id, String reason, Caller.Human officer) {
        transactions.run(() -> {
            Ceremony ceremony = ceremonies.lock(id);
            if (!ceremony.state().open()) {
                throw Problem.conflict("The ceremony " + id + " is " + ceremony.state() + " already.");
            }
            requireNotBarred(ceremony.unaltered() ? executions.barred(ceremony) : Set.of(), officer);
            ceremonies.close(ceremony, Ceremony.State.REJECTED, null, List.of(), officer.name() + ": " + reason);
            audit.record(officer.actor(), "ceremony.rejected", id, Map.of("reason", reason));
        });
        return ceremonies.get(id);
    }

    /**
     * The ceremony that sets an installation up, where all its first officers are present. Committing it runs {@code
     * enrol}, which stores the installation and returns those officers.
     */
    public Approved bootstrap(String summary, Object content, List<String> names, Supplier<List<Person>> enrol) {
        UUID id = Ids.next();
        return new Approved(
                id,
                Actor.BOOTSTRAP,
                names,
                audit,
                (store, produced) -> transactions.run(() -> {
                    List<Person> officers = enrol.get();
                    Ceremony ceremony = ceremonies.insert(
                            id,
                            "bootstrap",
                            summary,
                            content,
                            officers.getFirst().id());
                    officers.stream().skip(1).forEach(officer -> ceremonies.addApproval(id, officer.id()));
                    executions.finish(ceremony, store.get(), produced, Actor.BOOTSTRAP);
                }));
    }

    private static void requireNotBarred(Set<String> barred, Caller.Human officer) {
        if (barred.contains(officer.name())) {
            throw Problem.forbidden("This ceremony is about your own account, so other officers must decide it.");
        }
    }
}
