package org.chancery.bench.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.chancery.bench.Measurement;
import org.chancery.bench.Series;
import org.chancery.bench.Setting;
import org.chancery.client.Batches;

/** One document a request, from 16 clients that never pause: alone, and while a large batch is signed. */
final class SingleBenchmark {
    private static final int CLIENTS = 16;

    private final Setting setting;
    private final Line line;

    private SingleBenchmark(Setting setting, Line line) {
        this.setting = setting;
        this.line = line;
    }

    static List<Measurement> run(Setting setting) throws IOException, InterruptedException {
        try (var line = new Line(setting.folder(), setting.vaults().get(), Keying.ML_DSA);
                var raw = new RawSigning(setting.vaults().get(), Keying.ML_DSA)) {
            return new SingleBenchmark(setting, line).beside(raw);
        }
    }

    private List<Measurement> beside(RawSigning raw) {
        BatchBenchmarks.warmUp(setting, setting.percent(30), documents -> sign(documents, new Series("ms")));
        var alone = new Series("ms");
        Measurement rate = setting.alternate(
                "documents a second",
                () -> sign(setting.percent(10), alone),
                RawSigning.UNIT,
                () -> raw.perSecond(Rate.CORES, setting.percent(15)));
        Series crowded = duringABatch();
        return List.of(rate, latency("p50", 0.5, crowded, alone), latency("p99", 0.99, crowded, alone));
    }

    private Series duringABatch() {
        BatchBenchmarks.warmUp(setting, setting.percent(10), line::hashesRate);
        var millis = new Series("ms");
        Batches.Batch batch = line.submitHashes(setting.documents());
        int requests = setting.percent(5);
        double rate = sign(requests, millis);
        Batches.Batch after = line.batches().get(batch.id());
        setting.progress()
                .accept(String.format(
                        Locale.ROOT,
                        "Beside the batch, %,d came at %,.0f a second, while it signed %,d of its %,d",
                        requests,
                        rate,
                        after.signed(),
                        after.documents()));
        return millis;
    }

    private double sign(int documents, Series millis) {
        return Rate.onThreads(CLIENTS, documents, () -> {
            long start = System.nanoTime();
            line.signOne();
            millis.add((System.nanoTime() - start) / 1e6);
        });
    }

    private Measurement latency(String name, double share, Series crowded, Series alone) {
        double during = crowded.quantile(share);
        double calm = alone.quantile(share);
        return new Measurement(
                setting.name() + "/" + name, during, "ms while a batch runs", calm, "ms without", during / calm);
    }
}
