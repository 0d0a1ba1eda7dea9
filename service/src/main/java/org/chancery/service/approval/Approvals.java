package org.chancery.service.approval;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Person;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** Dual control: one officer requests, another approves or rejects. */
@Component
public final class Approvals {
    private final Ceremonies ceremonies;
    private final Executions executions;
    private final Transactions transactions;
    private final Audit audit;

    Approvals(Ceremonies ceremonies, Executions executions, Transactions transactions, Audit audit) {
        this.ceremonies = ceremonies;
        this.executions = executions;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** Stores a ceremony for a route's request, with the content that {@code settle} makes of it. */
    public <C> Ceremony request(
            Caller.Human officer, Creation creation, Object request, CeremonyKind<C> kind, Supplier<C> settle) {
        return creation.once(request, ceremonies::find, id -> {
            C content = settle.get();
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

    /** Approves and executes. A repeat by the same officer carries on from where the first one ended. */
    public Ceremony approve(UUID id, String digest, Caller.Human officer) {
        transactions.run(() -> {
            Ceremony ceremony = ceremonies.lock(id);
            if (ceremony.requestedBy().equals(officer.name())) {
                throw Problem.forbidden("You requested this ceremony, so another officer must approve it.");
            }
            if (!ceremony.digest().equalsIgnoreCase(digest) || !ceremony.unaltered()) {
                throw Problem.invalid(
                        "digest", "is not the digest of this ceremony's content; read the ceremony again");
            }
            if (!ceremony.approvedBy().contains(officer.name())) {
                ceremony.require(Ceremony.State.PENDING);
                ceremonies.addApproval(id, officer.id());
                ceremonies.conclude(id, Ceremony.State.APPROVED, null, null);
                audit.record(officer.actor(), "ceremony.approved", id, Map.of("digest", ceremony.digest()));
            }
        });
        return executions.execute(id, officer.actor());
    }

    /** Any officer may stop an open ceremony, its requester included. */
    public Ceremony reject(UUID id, String reason, Caller.Human officer) {
        transactions.run(() -> {
            Ceremony ceremony = ceremonies.lock(id);
            if (!ceremony.state().open()) {
                throw Problem.conflict("The ceremony " + id + " is " + ceremony.state() + " already.");
            }
            ceremonies.conclude(id, Ceremony.State.REJECTED, null, reason);
            audit.record(officer.actor(), "ceremony.rejected", id, Map.of("reason", reason));
        });
        return ceremonies.get(id);
    }

    /**
     * The ceremony that sets an installation up, where all its first officers are present. Committing it runs {@code
     * enrol}, which stores the installation and returns those officers.
     */
    public Approved bootstrap(String summary, Object content, Supplier<List<Person>> enrol) {
        UUID id = Ids.next();
        return new Approved(
                id,
                Actor.BOOTSTRAP,
                store -> transactions.run(() -> {
                    List<Person> officers = enrol.get();
                    Ceremony ceremony = ceremonies.insert(
                            id,
                            "bootstrap",
                            summary,
                            content,
                            officers.getFirst().id());
                    officers.stream().skip(1).forEach(officer -> ceremonies.addApproval(id, officer.id()));
                    executions.finish(ceremony, store.get(), Actor.BOOTSTRAP);
                }));
    }
}
