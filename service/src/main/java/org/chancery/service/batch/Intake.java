package org.chancery.service.batch;

import jakarta.validation.Validator;
import java.io.InputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.Document;
import org.chancery.service.document.Documents;
import org.chancery.service.installation.Installations;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signing;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Takes a batch in while it streams, in one transaction: every document and the tasks that sign them, or nothing. */
@Component
public final class Intake {
    private static final int MOST_DOCUMENTS = 2_000_000;

    // Rows are stored in groups, small enough for the heap whatever the portraits weigh.
    private static final int GROUP_ROWS = 1000;
    private static final int GROUP_BYTES = 8 << 20;

    private final Batches batches;
    private final Documents documents;
    private final PersonalData personalData;
    private final Signing signing;
    private final ChunkQueue queue;
    private final Installations installations;
    private final Transactions transactions;
    private final Validator validator;
    private final Audit audit;
    private final Clock clock;

    Intake(
            Batches batches,
            Documents documents,
            PersonalData personalData,
            Signing signing,
            ChunkQueue queue,
            Installations installations,
            Transactions transactions,
            Validator validator,
            Audit audit,
            Clock clock) {
        this.batches = batches;
        this.documents = documents;
        this.personalData = personalData;
        this.signing = signing;
        this.queue = queue;
        this.installations = installations;
        this.transactions = transactions;
        this.validator = validator;
        this.audit = audit;
        this.clock = clock;
    }

    public Batch submit(Caller.Machine sender, Creation creation, Batch.Kind kind, InputStream body) {
        var lines = new Lines(body);
        return creation.once(
                kind.toString(),
                id -> batches.find(id).map(earlier -> requireRepeat(earlier, lines)),
                id -> receive(id, sender, kind, lines));
    }

    private static Batch requireRepeat(Batch earlier, Lines lines) {
        if (!Arrays.equals(lines.finish(), earlier.contentDigest())) {
            throw Problem.invalid(
                    "Idempotency-Key", "was used for the batch " + earlier.id() + ", whose content differs");
        }
        return earlier;
    }

    private Batch receive(UUID id, Caller.Machine sender, Batch.Kind kind, Lines lines) {
        Shift shift = signing.shift(sender.facility());
        shift.requireSigners();
        var reader = new RowReader(kind, shift, installations.current().state(), LocalDate.now(clock), validator);
        Optional<BatchKey> key = kind == Batch.Kind.HOLDERS ? Optional.of(personalData.newKey(id)) : Optional.empty();
        transactions.run(() -> {
            batches.open(id, sender.facility(), kind);
            key.ifPresent(personalData::keep);
            int count = new Reception(id, sender.facility(), key).readAll(lines, reader);
            batches.close(id, count, lines.finish());
            queue.add(id, count);
            audit.record(sender.actor(), "batch.received", id, Map.of("kind", kind, "documents", count));
        });
        queue.wake();
        return batches.find(id).orElseThrow();
    }

    /** One batch on its way in. It reads on after an error, to report them all. */
    private final class Reception {
        private final UUID batch;
        private final Facility facility;
        private final Optional<BatchKey> key;
        private final Faults faults = new Faults();
        private final List<RowReader.Entry> group = new ArrayList<>();
        private long groupBytes;
        private int stored;

        Reception(UUID batch, Facility facility, Optional<BatchKey> key) {
            this.batch = batch;
            this.facility = facility;
            this.key = key;
        }

        int readAll(Lines lines, RowReader reader) {
            for (var line = lines.next(); line.isPresent(); line = lines.next()) {
                read(line.get(), reader);
            }
            storeGroup();
            if (!faults.isEmpty()) {
                throw faults.refusal();
            }
            if (stored == 0) {
                throw new Problem(
                        HttpStatus.UNPROCESSABLE_CONTENT, "The batch is empty. Send one JSON object on each line.");
            }
            return stored;
        }

        private void read(Lines.Numbered line, RowReader reader) {
            if (line.number() > MOST_DOCUMENTS) {
                throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "A batch has at most " + MOST_DOCUMENTS + " rows.");
            }
            try {
                group.add(reader.read(line));
            } catch (Problem problem) {
                problem.faults().forEach(fault -> faults.add(line.number(), fault));
                return;
            }
            groupBytes += line.json().length;
            if (group.size() == GROUP_ROWS || groupBytes > GROUP_BYTES) {
                storeGroup();
            }
        }

        private void storeGroup() {
            List<Document> offered =
                    group.stream().map(RowReader.Entry::document).toList();
            Set<UUID> accepted = documents.insertNew(facility, offered);
            group.stream()
                    .filter(entry -> !accepted.contains(entry.document().id()))
                    .forEach(this::refuseAsKnown);
            if (faults.isEmpty()) {
                batches.append(batch, stored, offered.stream().map(Document::id).toList());
                key.ifPresent(batchKey -> personalData.insert(batchKey, group));
            }
            stored += group.size();
            group.clear();
            groupBytes = 0;
        }

        private void refuseAsKnown(RowReader.Entry entry) {
            String number = entry.document().number();
            String what = number == null ? "these hashes" : "the number " + number + ", or these data groups,";
            String message = "a document with " + what + " was issued before or stands earlier in this batch";
            faults.add(entry.row(), new Problem.Fault(null, number == null ? "hashes" : "documentNumber", message));
        }
    }
}
