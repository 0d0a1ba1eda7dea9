package org.chancery.service.document;

import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.GroupCommit;
import org.chancery.service.database.Transactions;
import org.chancery.service.signer.Signing;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores single documents, each with its audit record. Those that are signed at the same time share a transaction. */
@Component
final class SingleStoring {
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    // A batch that is being taken in can hold one of a group's numbers for minutes; the timeout also ends a deadlock.
    // For arrays this short, PostgreSQL would plan each statement anew, which costs more than running it.
    private static final String GROUP_SETTINGS =
            "select set_config('lock_timeout', '500ms', true), set_config('plan_cache_mode', 'force_generic_plan', true)";

    private final Documents documents;
    private final SecurityObjects securityObjects;
    private final Transactions transactions;
    private final Audit audit;
    private final JdbcClient sql;
    private final Map<UUID, GroupCommit<Offer, Outcome>> byFacility = new ConcurrentHashMap<>();

    SingleStoring(
            Documents documents,
            SecurityObjects securityObjects,
            Transactions transactions,
            Audit audit,
            JdbcClient sql) {
        this.documents = documents;
        this.securityObjects = securityObjects;
        this.transactions = transactions;
        this.audit = audit;
        this.sql = sql;
    }

    private record Offer(Signing.Signature<Document> signature, Caller.Machine caller) {
        Document document() {
            return signature.document();
        }

        Audit.Act act() {
            return SecurityObjects.signedAlone(caller.actor(), signature);
        }
    }

    private sealed interface Outcome {
        record Stored(SignedDocument document) implements Outcome {}

        record Known() implements Outcome {}

        /** The group was undone, for what may be another's reason. */
        record Undone() implements Outcome {}
    }

    /** Empty if the document has been registered meanwhile, and then this signature is never released. */
    Optional<SignedDocument> store(Signing.Signature<Document> signature, Caller.Machine caller) {
        var offer = new Offer(signature, caller);
        Outcome outcome = byFacility
                .computeIfAbsent(caller.facility().id(), _ -> new GroupCommit<>(this::together))
                .join(offer);
        if (outcome instanceof Outcome.Undone) {
            outcome = alone(offer);
        }
        return outcome instanceof Outcome.Stored(var document) ? Optional.of(document) : Optional.empty();
    }

    private List<Outcome> together(List<Offer> offers) {
        try {
            return transactions.get(() -> {
                sql.sql(GROUP_SETTINGS).query().singleRow();
                return insert(offers);
            });
        } catch (RuntimeException e) {
            if (e instanceof SignerStopped
                    || (e.getCause() instanceof SQLException cause && LOCK_NOT_AVAILABLE.equals(cause.getSQLState()))) {
                return Collections.nCopies(offers.size(), new Outcome.Undone());
            }
            throw e;
        }
    }

    private Outcome alone(Offer offer) {
        try {
            return transactions.get(() -> insert(List.of(offer))).getFirst();
        } catch (SignerStopped _) {
            throw SecurityObjects.signerStopped();
        }
    }

    private List<Outcome> insert(List<Offer> offers) {
        Facility facility = offers.getFirst().caller().facility();
        Set<UUID> registered = new HashSet<>(documents.insertNew(
                facility, offers.stream().map(Offer::document).toList()));
        // Repeats under one idempotency key have one id, and only the first counts.
        List<Offer> fresh = offers.stream()
                .filter(offer -> registered.remove(offer.document().id()))
                .toList();
        Map<UUID, SignedDocument> stored =
                securityObjects.insertNew(fresh.stream().map(Offer::signature).toList());
        if (stored.size() < fresh.size()) {
            throw new SignerStopped();
        }
        audit.recordEach(fresh.stream().map(Offer::act).toList());

        return offers.stream()
                .<Outcome>map(offer -> fresh.contains(offer)
                        ? new Outcome.Stored(Objects.requireNonNull(
                                stored.get(offer.document().id())))
                        : new Outcome.Known())
                .toList();
    }

    private static final class SignerStopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
