package org.chancery.service.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Draining;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.SecurityObjects;
import org.chancery.service.document.SignedDocument;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A batch's signed documents, in order, as they become ready. */
@Component
public final class Results {
    private static final Duration POLL = Duration.ofMillis(50);
    private static final int IDLE_POLLS = 400;

    // Portraits may weigh megabytes each.
    private static final int WITH_FILES_AT_ONCE = 20;

    private final Batches batches;
    private final SecurityObjects securityObjects;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;
    private final Draining draining;

    Results(
            Batches batches,
            SecurityObjects securityObjects,
            PersonalData personalData,
            Transactions transactions,
            Audit audit,
            Draining draining) {
        this.batches = batches;
        this.securityObjects = securityObjects;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
        this.draining = draining;
    }

    /** A signed document at its place in the batch, from 1, with its other files if they were asked for and are held. */
    public record Result(
            int position, SignedDocument document, @Nullable Map<String, byte[]> files) {}

    /**
     * Writes NDJSON, and returns the last position written. Ends with the batch, when it has to wait or is stopped, after
     * 20 seconds without progress, or when this replica stops.
     */
    public int write(Batch batch, int after, boolean withFiles, Actor reader, OutputStream out) throws IOException {
        requireNotCancelled(batch);
        if (withFiles && batch.hasFiles()) {
            transactions.run(() -> audit.record(reader, "batch.files-read", batch.id(), Map.of("after", after)));
        }
        int position = after;
        int idle = 0;
        while (position < batch.documents() && idle < IDLE_POLLS && !draining.begun()) {
            // Read before the results, so that all that was signed before the wait is delivered.
            Batch now = batches.find(batch.id()).orElseThrow();
            if (now.state() == Batch.State.CANCELLED) {
                break;
            }
            List<Result> ready = now.signed() > position ? ready(batch, position, withFiles) : List.of();
            if (!ready.isEmpty()) {
                send(ready, out);
                position += ready.size();
                idle = 0;
            } else if (now.state() == Batch.State.WAITING || now.state() == Batch.State.PAUSED) {
                break;
            } else {
                LockSupport.parkNanos(POLL.toNanos());
                idle++;
            }
        }
        return position;
    }

    private static void send(List<Result> ready, OutputStream out) throws IOException {
        for (Result result : ready) {
            out.write(Json.MAPPER.writeValueAsBytes(result));
            out.write('\n');
        }
        out.flush();
    }

    /** Its EF.SODs belong on no chip. */
    public static void requireNotCancelled(Batch batch) {
        if (batch.state() == Batch.State.CANCELLED) {
            throw Problem.conflict("The batch " + batch.id() + " is cancelled, so its results are not handed out.");
        }
    }

    /** The unbroken run of signed documents after a position. */
    private List<Result> ready(Batch batch, int after, boolean withFiles) {
        List<UUID> ids = batches.documents(batch.id(), after, withFiles ? WITH_FILES_AT_ONCE : Chunk.SIZE);
        Map<UUID, SignedDocument> signed = securityObjects.find(batch.facility(), ids);
        List<UUID> run = ids.stream().takeWhile(signed::containsKey).toList();
        Map<UUID, Map<String, byte[]>> files = withFiles ? personalData.files(run) : Map.of();
        var results = new ArrayList<Result>();
        for (UUID id : run) {
            results.add(new Result(after + results.size() + 1, Objects.requireNonNull(signed.get(id)), files.get(id)));
        }
        return results;
    }
}
