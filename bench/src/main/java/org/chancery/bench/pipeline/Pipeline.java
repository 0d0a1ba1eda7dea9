package org.chancery.bench.pipeline;

import java.util.List;
import org.chancery.bench.Benchmark;
import org.chancery.icao.signing.Mode;

/** The pipeline's benchmarks, in the order of docs/performance.md. */
public final class Pipeline {
    public static final List<Benchmark> BENCHMARKS = List.of(
            batch("batch-ml-dsa-44", Keying.ML_DSA, 100),
            new Benchmark("batch-rsa-2048", BatchBenchmarks::besideJmrtd),
            new Benchmark("holders-ml-dsa-44", BatchBenchmarks::holders),
            new Benchmark("single-ml-dsa-44", SingleBenchmark::run),
            new Benchmark("slow-token", BatchBenchmarks::slowToken),
            new Benchmark("two-replicas", BatchBenchmarks::twoReplicas),
            new Benchmark("tenfold-batch", BatchBenchmarks::tenfold),
            new Benchmark("stored-bytes", BatchBenchmarks::storage),
            batch("batch-ecdsa-p256", Keying.of(Mode.CLASSICAL, "ECDSA-P256"), 100),
            batch("batch-hybrid-1", Keying.of(Mode.HYBRID_1, "ECDSA-P256", "ML-DSA-44"), 30),
            batch("batch-hybrid-2", Keying.of(Mode.HYBRID_2, "ECDSA-P256", "ML-DSA-44"), 30),
            new Benchmark("verify-ml-dsa-44", VerificationBenchmark::run));

    private Pipeline() {}

    private static Benchmark batch(String name, Keying keying, int percent) {
        return new Benchmark(name, setting -> BatchBenchmarks.hashes(setting, keying, percent));
    }
}
