package org.chancery.service.batch.intake;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.Terms;
import org.chancery.intake.internal.scratch.ScratchException;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.BatchKey;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.ChunkQueue;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.Documents;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * The one way in for a batch. The body is read to its end before any row is checked, so a stream that fails at its end
 * stops everything. One transaction then stores the documents and the tasks that sign them, or nothing.
 */
@Component
public final class Intake {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);
    private static final int SMALL_BYTES = 4 << 20;

    // Each holds a connection and its rows' memory throughout. Small batches have turns of their own.
    private final Semaphore large = new Semaphore(2, true);
    private final Semaphore small = new Semaphore(2, true);

    private final RowReaders readers;
    private final Batches batches;
    private final Documents documents;
    private final PersonalData personalData;
    private final ChunkQueue queue;
    private final ErrorReports reports;
    private final Transactions transactions;
    private final Audit audit;

    Intake(
            RowReaders readers,
            Batches batches,
            Documents documents,
            PersonalData personalData,
            ChunkQueue queue,
            ErrorReports reports,
            Transactions transactions,
            Audit audit) {
        this.readers = readers;
        this.batches = batches;
        this.documents = documents;
        this.personalData = personalData;
        this.queue = queue;
        this.reports = reports;
        this.transactions = transactions;
        this.audit = audit;
    }

    /**
     * Stores a batch, or throws a {@link Problem} with its errors.
     *
     * @param alongside runs with the batch's id in its transaction, once its documents are stored and before they are
     *     queued
     */
    public Batch submit(Submission submission, Creation creation, InputStream bytes, Consumer<UUID> alongside) {
        var body = new Body(bytes);
        return creation.once(
                List.of(
                        submission.facility().id(),
                        submission.format(),
                        submission.options().toString()),
                id -> batches.find(id).map(earlier -> requireRepeat(earlier, body)),
                id -> with(submission, body, arrival -> arrival.store(id, body.digest(), alongside)));
    }

    /** Makes every check that {@link #submit} would, and stores nothing but the errors. */
    public Preview check(Submission submission, InputStream bytes) {
        return with(submission, new Body(bytes), Arrival::preview);
    }

    private static Batch requireRepeat(Batch earlier, Body body) {
        if (!Arrays.equals(body.digest(), earlier.contentDigest())) {
            throw Problem.invalid(
                    "Idempotency-Key", "was used for the batch " + earlier.id() + ", whose content differs");
        }
        return earlier;
    }

    private <T> T with(Submission submission, Body body, Function<Arrival, T> work) {
        RowReader reader = readers.of(submission);
        try (Rows rows = Rows.receive(submission, body);
                var faults = new Faults()) {
            Semaphore turns = body.count() > SMALL_BYTES ? large : small;
            turns.acquireUninterruptibly();
            try {
                return work.apply(new Arrival(submission, reader, rows, faults));
            } finally {
                turns.release();
            }
        } catch (ScratchException e) {
            LOG.error("A batch could not be taken in: {}", e.getMessage());
            throw new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The service has no room for the batch in its folder for temporary files. Nothing was stored.");
        }
    }

    /** Ends a transaction without its effects. */
    private static final class Undo extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A batch that has arrived, and is either stored or previewed, once. */
    private final class Arrival {
        private final Submission submission;
        private final RowReader reader;
        private final Rows rows;
        private final Faults faults;
        private int good;

        Arrival(Submission submission, RowReader reader, Rows rows, Faults faults) {
            this.submission = submission;
            this.reader = reader;
            this.rows = rows;
            this.faults = faults;
        }

        Batch store(UUID id, byte[] digest, Consumer<UUID> alongside) {
            Batch.Kind kind = submission.format().kind();
            Optional<BatchKey> key =
                    kind == Batch.Kind.HASHES ? Optional.empty() : Optional.of(personalData.newKey(id));
            Terms terms = reader.terms();
            boolean stored = attempt(() -> {
                batches.open(id, submission.facility(), kind, terms.chip(), terms.access());
                batches.prioritize(id, submission.options().priority());
                key.ifPresent(personalData::keep);
                register(group -> append(id, key, group));
                if (!isAcceptable()) {
                    throw new Undo();
                }
                batches.close(id, good, faults.badRows(), digest);
                alongside.accept(id);
                queue.add(id, good);
                report("batch.received", id);
            });
            if (!stored) {
                // Not the batch's id, which a mended batch may get under the same idempotency key.
                UUID report = Ids.next();
                transactions.run(() -> report("batch.refused", report));
                throw faults.refusal(submission.options()).at(ErrorReports.path(report));
            }
            queue.wake();
            return batches.find(id).orElseThrow();
        }

        Preview preview() {
            var samples = new ArrayList<Preview.Sample>();
            attempt(() -> {
                register(group -> group.stream()
                        .flatMap(row -> sample(row).stream())
                        .limit(Preview.MOST_SAMPLES - samples.size())
                        .forEach(samples::add));
                throw new Undo();
            });
            UUID id = Ids.next();
            transactions.run(() -> report("batch.checked", id));
            return new Preview(
                    id,
                    isAcceptable(),
                    reader.terms().chip().toString(),
                    good,
                    faults.badRows(),
                    faults.all().count(),
                    faults.listed(),
                    samples,
                    Stream.concat(rows.notes().stream(), reader.checker().notes().stream())
                            .toList());
        }

        private static Optional<Preview.Sample> sample(Outcome.Good row) {
            return row.content()
                    .map(content -> new Preview.Sample(row.row(), content.mrz().lines()));
        }

        /** Whether the work was committed. */
        private boolean attempt(Runnable work) {
            try {
                transactions.run(work);
                return true;
            } catch (Undo undone) {
                return false;
            }
        }

        private void register(Consumer<List<Outcome.Good>> receiver) {
            new Reception(documents, submission.facility(), reader, faults, group -> {
                        receiver.accept(group);
                        good += group.size();
                    })
                    .readAll(rows);
        }

        private void append(UUID batch, Optional<BatchKey> key, List<Outcome.Good> group) {
            if (faults.bar(submission.options())) {
                return;
            }
            batches.append(
                    batch, good, group.stream().map(row -> row.document().id()).toList());
            key.ifPresent(batchKey -> personalData.insert(
                    batchKey,
                    group.stream()
                            .collect(Collectors.toMap(
                                    row -> row.document().id(),
                                    row -> contents(row.content().orElseThrow())))));
        }

        private static BatchKey.Contents contents(CheckedDocument document) {
            return new BatchKey.Contents(document.files(), document.can());
        }

        private boolean isAcceptable() {
            return good > 0 && !faults.bar(submission.options());
        }

        private void report(String act, UUID id) {
            reports.insert(id, submission.facility(), faults.all());
            audit.record(
                    submission.sender(),
                    act,
                    id,
                    Map.of(
                            "format", submission.format(),
                            "chip", reader.terms().chip().toString(),
                            "documents", good,
                            "badRows", faults.badRows()));
        }
    }
}
