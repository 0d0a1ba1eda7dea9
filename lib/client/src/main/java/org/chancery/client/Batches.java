package org.chancery.client;

import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Batches of documents. A batch is stored whole or not at all, and signed in the background. */
public final class Batches {
    private final Transport transport;

    Batches(Transport transport) {
        this.transport = transport;
    }

    /** One holder's data. Dates are {@code YYYY-MM-DD}, and the portrait is JPEG or JPEG 2000. */
    public record Holder(
            String documentNumber,
            @Nullable String documentCode,
            String surname,
            @Nullable String givenNames,
            @Nullable String mrzSurname,
            @Nullable String mrzGivenNames,
            String nationality,
            String dateOfBirth,
            String sex,
            String dateOfExpiry,
            @Nullable String personalNumber,
            byte[] portrait,
            @Nullable String mrzFormat,
            @Nullable String issuingState,
            @Nullable String can,
            @Nullable String placeOfBirth,
            @Nullable String dateOfIssue,
            @Nullable String issuingAuthority,
            @Nullable String endorsements,
            @Nullable Map<Integer, byte[]> dataGroups) {
        /** With what the MRZ and DG2 need, and no more. */
        public Holder(
                String documentNumber,
                @Nullable String documentCode,
                String surname,
                @Nullable String givenNames,
                @Nullable String mrzSurname,
                @Nullable String mrzGivenNames,
                String nationality,
                String dateOfBirth,
                String sex,
                String dateOfExpiry,
                @Nullable String personalNumber,
                byte[] portrait) {
            this(
                    documentNumber,
                    documentCode,
                    surname,
                    givenNames,
                    mrzSurname,
                    mrzGivenNames,
                    nationality,
                    dateOfBirth,
                    sex,
                    dateOfExpiry,
                    personalNumber,
                    portrait,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null);
        }

        @Override
        public String toString() {
            return "holder of " + documentNumber;
        }
    }

    /**
     * A batch and its progress.
     *
     * @param kind {@code holders} or {@code hashes}
     * @param state {@code signing}, {@code waiting}, {@code signed}, {@code paused} or {@code cancelled}
     * @param priority {@code low}, {@code normal} or {@code urgent}
     * @param skipped the bad rows that were left out
     * @param waitingFor what keeps it from being signed
     */
    public record Batch(
            UUID id,
            String facility,
            String kind,

            String state,
            String priority,
            String chip,
            int documents,
            int skipped,
            int signed,
            @Nullable String waitingFor,
            Instant receivedAt,
            @Nullable Instant signedAt) {}

    /**
     * One signed document of a batch.
     *
     * @param position its place in the batch, from 1
     * @param files the chip's other files by name, if they were asked for and are not yet purged
     */
    public record Result(
            int position,
            Documents.Signed document,
            @Nullable Map<String, byte[]> files) {}

    /** Sends holders as they are produced.  */
    public Batch submitHolders(Iterator<Holder> holders) {
        return intake().submit(BatchFormat.HOLDERS, holders, BatchOptions.DEFAULTS);
    }

    public Batch submitHashes(Iterator<Documents.Hashed> documents) {
        return intake().submit(BatchFormat.HASHES, documents, BatchOptions.DEFAULTS);
    }

    /** The other formats, the options, checks without signing, and errors as CSV. */
    public BatchIntake intake() {
        return new BatchIntake(transport);
    }

    public Batch get(UUID id) {
        return transport.get("/batches/" + id, Batch.class);
    }

    /** Stops the signing and the encoding, once what is under way is finished. */
    public Batch pause(UUID id) {
        return transport.post("/batches/" + id + "/pause", Map.of(), Batch.class);
    }

    public Batch resume(UUID id) {
        return transport.post("/batches/" + id + "/resume", Map.of(), Batch.class);
    }

    /** Ends the batch for good, and purges its personal data. */
    public Batch cancel(UUID id) {
        return transport.post("/batches/" + id + "/cancel", Map.of(), Batch.class);
    }

    /** To {@code low}, {@code normal} or {@code urgent}. */
    public Batch prioritize(UUID id, String priority) {
        return transport.put("/batches/" + id + "/priority", Map.of("priority", priority), Batch.class);
    }

    public List<Batch> list() {
        return transport.list("/batches", Batch.class).toList();
    }

    /**
     * Hands over the results in order as they are signed, until the batch is done, has to wait or is stopped.
     *
     * @param withFiles whether to fetch the holders' data groups too, which is audited
     * @return the batch as it then stands
     */
    public Batch results(UUID id, boolean withFiles, Consumer<Result> receiver) {
        return results(id, 0, withFiles, receiver);
    }

    /** The same for the results after a position, to go on where a connection broke. */
    public Batch results(UUID id, int after, boolean withFiles, Consumer<Result> receiver) {
        var position = new AtomicInteger(after);
        while (true) {
            String path = "/batches/" + id + "/results?files=" + withFiles + "&after=" + position.get();
            transport.getLines(path, Result.class, result -> {
                receiver.accept(result);
                position.set(result.position());
            });
            Batch batch = get(id);
            if (position.get() == batch.documents() || !batch.state().matches("signing|signed")) {
                return batch;
            }
        }
    }
}
