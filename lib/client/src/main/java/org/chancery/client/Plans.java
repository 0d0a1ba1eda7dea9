package org.chancery.client;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rehearsals: what a mode and its algorithms would cost. {@code openapi.yaml} explains each figure. */
public final class Plans {
    private final Transport transport;

    Plans(Transport transport) {
        this.transport = transport;
    }

    /** With no mode and no algorithm, it asks about the sensible choices. An empty list of vaults measures nothing. */
    public record Question(
            @Nullable String mode,
            List<String> csca,
            List<String> ds,
            @Nullable String chip,
            @Nullable Integer portraitBytes,
            @Nullable Integer blockSize,
            @Nullable List<String> vaults,
            @Nullable Integer threads,
            @Nullable Integer millis) {}

    public record Rehearsal(
            String chip, int capacityBytes, int portraitBytes, int blockSize, List<Forecast> forecasts) {}

    public record Forecast(
            String mode,
            String standing,
            boolean postQuantum,
            String todaysReader,
            List<Chain> chains,
            List<FileSize> files,
            Fit fit,
            ReadCost reading,
            @Nullable Double documentsPerSecond) {}

    public record Chain(Key csca, Key ds, @Nullable Rate rate) {}

    public record Key(
            String algorithm, String standing, int publicKeyBytes, int signatureBytes, int certificateBytes) {}

    public record Rate(double perSecond, long signatures, int threads, List<String> vaults, String kind) {}

    public record FileSize(String name, int bytes) {}

    public record Fit(
            boolean fits,
            int totalBytes,
            int spareBytes,
            int largestPortrait,
            @Nullable String excess) {}

    public record ReadCost(String protocol, int apdus, int bytesSent, int bytesReceived, List<Time> times) {}

    public record Time(int kilobitsPerSecond, long airMillis, long totalMillis) {}

    /** Takes seconds, in which the installation's vaults sign with throw-away keys. */
    public Rehearsal rehearse(Question question) {
        return transport.post("/plan", question, Rehearsal.class);
    }
}
