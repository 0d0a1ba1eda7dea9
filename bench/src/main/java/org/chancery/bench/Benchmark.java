package org.chancery.bench;

import java.io.IOException;
import java.util.List;

/** What {@code chancery bench NAME} runs. */
public record Benchmark(String name, Work work) {
    /** Measures, and returns the figure that bears the benchmark's name before any others. */
    public interface Work {
        List<Measurement> run(Setting setting) throws IOException, InterruptedException;
    }
}
