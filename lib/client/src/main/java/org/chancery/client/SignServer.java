package org.chancery.client;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The workers that a line built for SignServer asks for at {@code /signserver/sod}. */
public final class SignServer {
    private final Transport transport;

    SignServer(Transport transport) {
        this.transport = transport;
    }

    /**
     * A null is as in SignServer: SHA-256, hashes from the line, and LDS 1.7. The document code is then {@code PP}.
     *
     * @param number the line's {@code workerId}
     */
    public record NewWorker(
            String facility,
            String name,
            @Nullable Integer number,
            @Nullable String digest,
            @Nullable Boolean hashesDataGroups,
            @Nullable String ldsVersion,
            @Nullable String unicodeVersion,
            @Nullable String documentCode) {}

    public record Worker(
            UUID id,
            String facility,
            String name,
            @Nullable Integer number,
            String digest,
            boolean hashesDataGroups,
            String ldsVersion,
            @Nullable String unicodeVersion,
            String documentCode) {}

    public Worker add(NewWorker worker) {
        return transport.post("/signserver/workers", worker, Worker.class);
    }

    public List<Worker> workers() {
        return transport.list("/signserver/workers", Worker.class).toList();
    }

    public void remove(UUID id) {
        transport.delete("/signserver/workers/" + id);
    }
}
