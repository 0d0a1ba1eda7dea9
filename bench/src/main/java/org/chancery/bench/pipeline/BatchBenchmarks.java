package org.chancery.bench.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.chancery.bench.Measurement;
import org.chancery.bench.Setting;
import org.chancery.icao.signing.Mode;

/** Batches, from the first byte of the request to the last result, with every signature verified, stored and audited. */
final class BatchBenchmarks {
    private static final String UNIT = "documents a second";
    private static final Duration NETWORK_HSM = Duration.ofMillis(20);

    // Of the batch's size, in hundredths.
    private static final int WARM_UP = 30;
    private static final int RAW = 15;

    private BatchBenchmarks() {}

    /** By hashes, beside the raw rate. */
    static List<Measurement> hashes(Setting setting, Keying keying, int percent)
            throws IOException, InterruptedException {
        try (var line = warmLine(setting, keying);
                var raw = new RawSigning(setting.vaults().get(), keying)) {
            return List.of(setting.alternate(
                    UNIT,
                    () -> line.hashesRate(setting.percent(percent)),
                    RawSigning.UNIT,
                    () -> raw.perSecond(Rate.CORES, setting.percent(RAW))));
        }
    }

    static List<Measurement> besideJmrtd(Setting setting) throws IOException, InterruptedException {
        try (var line = warmLine(setting, Keying.of(Mode.CLASSICAL, "RSA-PKCS1-2048"));
                var loop = new JmrtdLoop(
                        setting.vaults().get().resolve("classical.vault"),
                        Objects.requireNonNull(
                                line.officer().signer().list().getFirst().certificate()))) {
            loop.perSecond(setting.percent(WARM_UP));
            return List.of(setting.alternate(
                    UNIT,
                    () -> line.hashesRate(setting.documents()),
                    "a second in a loop over JMRTD",
                    () -> loop.perSecond(setting.percent(RAW))));
        }
    }

    static List<Measurement> holders(Setting setting) throws IOException, InterruptedException {
        int documents = setting.percent(WARM_UP);
        try (var line = new Line(setting.folder(), setting.vaults().get(), Keying.ML_DSA);
                var raw = new RawSigning(setting.vaults().get(), Keying.ML_DSA)) {
            warmUp(setting, documents, line::holdersRate);
            long before = line.databaseBytes();
            Measurement rate = setting.alternate(
                    UNIT,
                    () -> line.holdersRate(documents),
                    RawSigning.UNIT,
                    () -> raw.perSecond(Rate.CORES, setting.percent(RAW)));
            return List.of(
                    rate,
                    stored(
                            setting.name() + "/stored",
                            line.databaseBytes() - before,
                            (long) documents * setting.rounds()));
        }
    }

    static List<Measurement> slowToken(Setting setting) throws IOException, InterruptedException {
        int atOnce = 16;
        Path vaults = SlowToken.vaults(setting.vaults().get(), setting.folder().resolve("vaults"), NETWORK_HSM, atOnce);
        try (var line = new Line(setting.folder(), vaults, Keying.ML_DSA);
                var raw = new RawSigning(vaults, Keying.ML_DSA)) {
            warmUp(setting, setting.percent(WARM_UP), line::hashesRate);
            Measurement rate = setting.alternate(
                    UNIT,
                    () -> line.hashesRate(setting.documents()),
                    RawSigning.UNIT,
                    () -> raw.perSecond(2 * atOnce, setting.percent(5)));
            double capacity = atOnce * 1000.0 / NETWORK_HSM.toMillis();
            return List.of(
                    rate,
                    new Measurement(
                            setting.name() + "/on-paper",
                            rate.value(),
                            UNIT,
                            capacity,
                            "that the token allows on paper",
                            rate.value() / capacity));
        }
    }

    /** Each token is half as wide as {@link #slowToken}'s, so that both together leave the cores room. */
    static List<Measurement> twoReplicas(Setting setting) throws IOException, InterruptedException {
        Path vaults = SlowToken.vaults(setting.vaults().get(), setting.folder().resolve("vaults"), NETWORK_HSM, 8);
        try (var one = new Line(setting.folder().resolve("one"), vaults, Keying.ML_DSA);
                var two = new Line(setting.folder().resolve("two"), vaults, Keying.ML_DSA)) {
            two.addReplica();
            warmUp(setting, setting.percent(5), one::hashesRate);
            warmUp(setting, setting.percent(WARM_UP), two::hashesRate);
            return List.of(setting.alternate(
                    UNIT + " on two replicas",
                    () -> two.hashesRate(setting.percent(20)),
                    "on one",
                    () -> one.hashesRate(setting.percent(10))));
        }
    }

    /** One round only: a batch of ten times the size, between two of the usual size. */
    static List<Measurement> tenfold(Setting setting) throws IOException, InterruptedException {
        var once = new Setting(
                setting.name(), setting.folder(), setting.vaults(), setting.documents(), 1, setting.progress());
        try (var line = new Line(setting.folder(), setting.vaults().get(), Keying.ML_DSA)) {
            warmUp(setting, setting.documents(), line::hashesRate);
            return List.of(once.alternate(
                    "µs a document",
                    () -> 1e6 / line.hashesRate(10 * setting.documents()),
                    "µs in a tenth of that batch",
                    () -> 1e6 / line.hashesRate(setting.documents())));
        }
    }

    /** The first batch pays for what is stored once. */
    static List<Measurement> storage(Setting setting) throws IOException, InterruptedException {
        try (var line = new Line(setting.folder(), setting.vaults().get(), Keying.ML_DSA)) {
            line.hashesRate(setting.percent(1));
            long before = line.databaseBytes();
            setting.progress().accept("Signing a batch of " + setting.documents());
            line.hashesRate(setting.documents());
            return List.of(stored(setting.name(), line.databaseBytes() - before, setting.documents()));
        }
    }

    private static Measurement stored(String name, long bytes, long documents) {
        double each = (double) bytes / documents;
        int signature = Keying.ML_DSA.signers().getFirst().signatureLength();
        return new Measurement(name, each, "bytes a document", signature, "in its signature", each / signature);
    }

    private static Line warmLine(Setting setting, Keying keying) throws IOException, InterruptedException {
        var line = new Line(setting.folder(), setting.vaults().get(), keying);
        try {
            warmUp(setting, setting.percent(WARM_UP), line::hashesRate);
            return line;
        } catch (RuntimeException e) {
            line.close();
            throw e;
        }
    }

    /** The JVMs compile during the first batch, so its rate is told and not counted. */
    static void warmUp(Setting setting, int documents, IntToDoubleFunction rate) {
        setting.progress().accept("Warming up with " + documents + " documents");
        setting.progress()
                .accept(String.format(Locale.ROOT, "They ran at %,.0f a second", rate.applyAsDouble(documents)));
    }
}
