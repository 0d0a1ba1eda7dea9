package org.chancery.bench.algorithms;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The one class that JMH runs. It is public and open only because the generated harness extends it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up
public class Timed {
    /** JMH makes the instances, so work that cannot be named by parameters, such as an open token's, waits here. */
    static volatile @Nullable Work lent;

    @Param("ML-DSA-44")
    public String algorithm;

    @Param("SIGN")
    public String operation;

    private Work work;

    /** Nothing is lent in a forked JVM, which makes its own keys, in memory. */
    @Setup
    public void prepare() {
        Work given = lent;
        work = given == null
                ? Contender.named(algorithm).inSoftware().get().prepare(Operation.valueOf(operation))
                : given;
    }

    @Benchmark
    public Object call() {
        return work.call().get();
    }

    /** This makes JMH read the clock around each call, which is nothing beside the microseconds of the quickest. */
    @TearDown(Level.Invocation)
    public void tidy() {
        work.tidy().run();
    }
}
