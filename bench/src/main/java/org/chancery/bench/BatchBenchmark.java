package org.chancery.bench;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.service.Service;
import org.chancery.service.Settings;

/**
 * A batch by hashes, from the first byte of the request to the last result fetched, with every signature verified,
 * stored durably and audited. The client, the service, PostgreSQL and the token share the machine.
 */
public record BatchBenchmark(String name, String vault, Algorithm csca, Algorithm ds) {
    private static final List<Integer> DATA_GROUPS = List.of(1, 2, 14);

    public static List<BatchBenchmark> all() {
        return List.of(new BatchBenchmark(
                "batch-ml-dsa-44", "post-quantum", Algorithms.named("ML-DSA-87"), Algorithms.named("ML-DSA-44")));
    }

    public static BatchBenchmark named(String name) {
        List<String> names = all().stream().map(BatchBenchmark::name).toList();
        return all().stream()
                .filter(benchmark -> benchmark.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no benchmark '" + name + "'. There are: " + String.join(", ", names)));
    }

    /** The raw rate is taken before and after the batch, and the higher one counts. */
    public Measurement run(Path data, Path vaults, int documents, Consumer<String> progress)
            throws InterruptedException {
        try (Service service = Service.start(Settings.local(data, 0).withVaults(vaults));
                Vault token = VaultFile.read(vaults.resolve(vault + ".vault")).open()) {
            ChanceryClient client = ChanceryClient.of(service.url());
            var office = new SigningOffice(client, service.bootstrapSecret().orElseThrow(), vault, csca);
            Batches batches = client.as(office.certify(ds)).batches();
            SigningKey rawKey = token.generate(KeyId.random(), "TEST raw rate", ds);
            int rawSignatures = Math.ceilDiv(documents, 2);

            progress.accept("Warming up with a batch of " + documents);
            double cold = perSecond(batches, "W", documents);
            progress.accept(String.format(
                    Locale.ROOT,
                    "That ran at %,.0f a second. Measuring the token, a second batch, and the token again",
                    cold));
            double before = RawSigning.perSecond(rawKey, rawSignatures);
            double rate = perSecond(batches, "M", documents);
            double raw = Math.max(before, RawSigning.perSecond(rawKey, rawSignatures));
            return new Measurement(name, rate, "documents a second", raw, "raw signatures a second", rate / raw);
        }
    }

    private double perSecond(Batches batches, String prefix, int documents) {
        var fetched = new AtomicInteger();
        long start = System.nanoTime();
        Batches.Batch batch = batches.submitHashes(IntStream.range(0, documents)
                .mapToObj(serial -> document(prefix + serial))
                .iterator());
        Batches.Batch end = batches.results(batch.id(), false, _ -> fetched.incrementAndGet());
        long elapsed = System.nanoTime() - start;
        if (fetched.get() != documents) {
            throw new IllegalStateException(
                    "Only " + fetched + " of " + documents + " were signed: " + end.waitingFor());
        }
        return documents * 1e9 / elapsed;
    }

    private Documents.Hashed document(String number) {
        Map<Integer, byte[]> hashes = DATA_GROUPS.stream()
                .collect(Collectors.toMap(
                        group -> group,
                        group -> ds.digest().hash((number + "/" + group).getBytes(StandardCharsets.US_ASCII))));
        return new Documents.Hashed(
                number,
                "PP",
                LocalDate.now(ZoneOffset.UTC).plusYears(9),
                ds.digest().toString(),
                hashes);
    }
}
