package org.chancery.client;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;

/** Batches and results that travel as OpenPGP. The messages are made and opened with {@code chancery-seal}. */
public final class Sealing {
    private final Transport transport;

    Sealing(Transport transport) {
        this.transport = transport;
    }

    /** A facility's key. {@code certificate} is its armored public half. */
    public record Key(
            UUID id,
            String facility,
            String suite,
            String fingerprint,
            String certificate,
            Instant createdAt,
            Instant expiresAt,
            @Nullable Instant destroyedAt) {}

    /** The suite is {@code post-quantum}, which is the default, or {@code classical}. */
    public record NewKey(
            String facility,
            @Nullable String suite,
            @Nullable Integer validDays) {}

    public record Sender(
            UUID id,
            String name,
            String facility,
            String suite,
            String fingerprint,
            String certificate,
            Instant registeredAt,
            @Nullable Instant expiresAt,
            @Nullable Instant revokedAt) {}

    /** The fingerprint is the one that the sender confirmed, by another way than the file came. */
    public record NewSender(String name, String facility, byte[] certificate, String fingerprint) {}

    public Key createKey(NewKey key) {
        return transport.post("/seal/keys", key, Key.class);
    }

    public List<Key> keys() {
        return transport.list("/seal/keys", Key.class).toList();
    }

    public void destroyKey(UUID id) {
        transport.delete("/seal/keys/" + id);
    }

    public Ceremonies.Ceremony requestSender(NewSender sender) {
        return transport.post("/seal/senders", sender, Ceremonies.Ceremony.class);
    }

    public List<Sender> senders() {
        return transport.list("/seal/senders", Sender.class).toList();
    }

    public void revokeSender(UUID id) {
        transport.delete("/seal/senders/" + id);
    }

    /** Safe to repeat: a message that was taken before gets its first batch. */
    public Batches.Batch submit(InputStream message) {
        return transport.postStream("/batches/sealed", "application/pgp-encrypted", message, Batches.Batch.class);
    }

    /** Writes the results of a sealed batch that is wholly signed, as one message for its sender. */
    public void results(UUID batch, boolean withFiles, OutputStream out) throws IOException {
        transport.download("/batches/" + batch + "/sealed-results?files=" + withFiles, out);
    }

    /** Hands over each result in the content of such a message, once it is opened. */
    public static void readResults(InputStream content, Consumer<Batches.Result> receiver) {
        try (MappingIterator<Batches.Result> results =
                Json.MAPPER.readerFor(Batches.Result.class).readValues(content)) {
            while (results.hasNextValue()) {
                receiver.accept(results.nextValue());
            }
        } catch (JacksonException _) {
            // Jackson's own text would quote the content.
            throw new IllegalArgumentException("The message's content is not a batch's results");
        }
    }
}
