package org.chancery.service.sealing;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import org.chancery.seal.SealException;
import org.chancery.seal.SealKey;
import org.chancery.seal.Sealer;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Results;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** A sealed batch's results as one message, signed by its facility and encrypted to its sender alone. */
@Component
public final class SealedResults {
    private final FacilityKeys keys;
    private final Senders senders;
    private final SealedBatches sealed;
    private final Results results;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    SealedResults(
            FacilityKeys keys,
            Senders senders,
            SealedBatches sealed,
            Results results,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.keys = keys;
        this.senders = senders;
        this.sealed = sealed;
        this.results = results;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Refuses before the first byte, or else writes every result. Should that fail, the message lacks its signature. */
    public void write(Batch batch, boolean withFiles, Actor courier, OutputStream out) throws IOException {
        SealedBatches.Origin origin = sealed.origin(batch.id())
                .orElseThrow(() -> Problem.conflict("The batch " + batch.id() + " did not come sealed."));
        Results.requireNotCancelled(batch);
        if (batch.signed() < batch.documents()) {
            throw Problem.conflict("Only %d of %d documents are signed so far. Sealed results come whole."
                    .formatted(batch.signed(), batch.documents()));
        }
        Senders.Sender sender = senders.find(origin.sender()).orElseThrow();
        Senders.requireStanding(sender);
        Sealer sealer = sealer(batch.facility(), origin, sender);
        transactions.run(() ->
                audit.record(courier, "batch.results-sealed", batch.id(), Map.of("fingerprint", sender.fingerprint())));
        sealer.seal(
                Map.of("results", batch.id().toString(), "batch-sha256", origin.sha256()),
                content -> writeAll(batch, withFiles, courier, content),
                out);
    }

    /** With the key that the sender chose, which it surely has, or else with the newest that can sign. */
    private Sealer sealer(Facility facility, SealedBatches.Origin origin, Senders.Sender sender) {
        Instant now = clock.instant();
        SealKey key = keys.unlocked(facility).stream()
                .filter(own -> own.certificate().suite() == sender.suite())
                .filter(own -> own.certificate().expiry(now).orElseThrow().isAfter(now))
                .min(Comparator.comparing(own -> !own.certificate().hasFingerprint(origin.recipient())))
                .orElseThrow(() -> Problem.conflict(
                        "The facility " + facility.name() + " has no valid " + sender.suite() + " key to sign with."));
        try {
            return new Sealer(key, sender.key(), now);
        } catch (SealException e) {
            throw Problem.conflict(String.valueOf(e.getMessage()));
        }
    }

    private void writeAll(Batch batch, boolean withFiles, Actor courier, OutputStream content) throws IOException {
        if (results.write(batch, 0, withFiles, courier, content) < batch.documents()) {
            throw Problem.conflict("The batch " + batch.id() + " was cancelled while its results were sealed.");
        }
    }
}
