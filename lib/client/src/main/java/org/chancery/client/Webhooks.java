package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Where the end of a facility's batches is announced. */
public final class Webhooks {
    private final Transport transport;

    Webhooks(Transport transport) {
        this.transport = transport;
    }

    public record Webhook(
            UUID id,
            String facility,
            String url,
            Instant createdAt,
            @Nullable Instant removedAt) {}

    /** The secret is absent from the answer to a repeat. */
    public record Created(Webhook webhook, @Nullable String secret) {
        @Override
        public String toString() {
            return "Created[secret]";
        }
    }

    /** One announcement. {@code data} is JSON, and {@code failure} says why the last attempt failed. */
    public record Delivery(
            UUID id,
            String type,
            @Nullable UUID batch,
            String data,
            Instant createdAt,
            int attempts,
            @Nullable String failure,
            @Nullable Instant deliveredAt) {}

    public Created create(String facility, String url) {
        return transport.post("/webhooks", Map.of("facility", facility, "url", url), Created.class);
    }

    public List<Webhook> list() {
        return transport.list("/webhooks", Webhook.class).toList();
    }

    public void remove(UUID id) {
        transport.delete("/webhooks/" + id);
    }

    /** Sends an announcement of the type {@code webhook.test}, in the background. */
    public Delivery test(UUID id) {
        return transport.post("/webhooks/" + id + "/deliveries", Map.of(), Delivery.class);
    }

    public List<Delivery> deliveries(UUID id) {
        return transport.list("/webhooks/" + id + "/deliveries", Delivery.class).toList();
    }
}
