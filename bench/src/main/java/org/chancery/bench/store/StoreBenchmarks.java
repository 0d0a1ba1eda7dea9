package org.chancery.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.chancery.bench.Measurement;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.jspecify.annotations.Nullable;

/** Runs the PKD's benchmarks through its API. Those that need the full store share one, since filling it takes minutes. */
public final class StoreBenchmarks implements AutoCloseable {
    public static final String LIST = "import-master-list";
    public static final String LDIF = "import-ldif";
    public static final String AUTHENTICATION = "passive-authentication";
    public static final List<String> NAMES = List.of(LIST, LDIF, AUTHENTICATION);

    private static final int WARM_UPS = 5;
    private static final int ROUNDS = 5;
    private static final int SMALL_STORE = 10;
    private static final int MOST_REQUESTS = 2000;

    private final Path folder;
    private final Path list;
    private final int certificates;
    private final Consumer<String> progress;
    private @Nullable PkdProcess full;
    private @Nullable Filled filled;

    private record Filled(SpecimenWorld world, PkdProcess pkd, Measurement measurement) {}

    /** The list is a real master list, and {@code certificates} the size of the generated LDIF. */
    public StoreBenchmarks(Path folder, Path list, int certificates, Consumer<String> progress) {
        this.folder = folder;
        this.list = list;
        this.certificates = certificates;
        this.progress = progress;
    }

    public Measurement run(String name) throws IOException, InterruptedException {
        return switch (name) {
            case LIST -> masterList();
            case LDIF -> filled().measurement();
            case AUTHENTICATION -> authentication();
            default -> throw new IllegalArgumentException("There is no benchmark '" + name + "'");
        };
    }

    /** Trial imports warm the service up. They are undone, so the one that counts meets an empty store. */
    private Measurement masterList() throws IOException {
        var alone = new SignaturesAlone(Files.readAllBytes(list));
        try (var pkd = new PkdProcess(folder.resolve("list"))) {
            Store store = pkd.officer().store();
            progress.accept("Warming up with " + list.getFileName());
            for (int round = 0; round < WARM_UPS; round++) {
                alone.check();
                progress.accept(
                        String.format(Locale.ROOT, "A trial import took %,.0f ms", millis(() -> store.tryFile(list))));
            }
            double before = millis(alone::check);
            double imported = millis(() -> store.importFile(list));
            double signatures = Math.min(before, millis(alone::check));
            return new Measurement(
                    LIST, imported, "ms to import", signatures, "ms for its signatures alone", imported / signatures);
        }
    }

    private Filled filled() throws IOException {
        if (filled == null) {
            int tenth = Math.ceilDiv(certificates, 10);
            progress.accept("Generating LDIF files of " + tenth + " and of " + certificates + " certificates");
            var world = new SpecimenWorld();
            Path small = world.ldif(Files.createDirectories(folder).resolve("tenth.ldif"), tenth);
            Path large = world.ldif(folder.resolve("whole.ldif"), certificates);
            var pkd = new PkdProcess(folder.resolve("full"));
            full = pkd;
            progress.accept("Importing them with a heap of " + PkdProcess.HEAP_MEGABYTES + " MB; the larger has "
                    + (Files.size(large) >> 20) + " MB");
            Store store = pkd.officer().store();
            store.tryFile(small);
            double early = importRate(store, small, tenth);
            double rate = importRate(store, large, certificates);
            filled = new Filled(
                    world,
                    pkd,
                    new Measurement(
                            LDIF, rate, "certificates a second", early, "a second with a tenth as many", rate / early));
        }
        return filled;
    }

    private static double importRate(Store store, Path file, int signers) {
        return signers
                * 1000
                / millis(() -> {
                    int resolved = store.importFile(file).counts().signers();
                    if (resolved != signers) {
                        throw new IllegalStateException(
                                "Only " + resolved + " of " + signers + " certificates were verified and stored");
                    }
                });
    }

    /** The two services take turns, so that a busy machine slows both. */
    private Measurement authentication() throws IOException, InterruptedException {
        Filled large = filled();
        Trust.Presented document = large.world().document();
        try (var small = new PkdProcess(folder.resolve("small"))) {
            small.officer().store().importFile(large.world().ldif(folder.resolve("few.ldif"), SMALL_STORE));
            small.trust(large.world().csca());
            large.pkd().trust(large.world().csca());
            progress.accept("Verifying a document against the full store and against a small one, in turns");
            int requests = Math.clamp(certificates / 10, 1, MOST_REQUESTS);
            double[] onLarge = new double[WARM_UPS + ROUNDS];
            double[] onSmall = new double[WARM_UPS + ROUNDS];
            for (int round = 0; round < onLarge.length; round++) {
                onLarge[round] = verifyRate(large.pkd(), document, requests);
                onSmall[round] = verifyRate(small, document, requests);
            }
            return new Measurement(
                    AUTHENTICATION,
                    median(onLarge),
                    "documents a second",
                    median(onSmall),
                    "a second against a small store",
                    median(onLarge) / median(onSmall));
        }
    }

    private static double verifyRate(PkdProcess pkd, Trust.Presented document, int requests) {
        Trust trust = pkd.officer().trust();
        return requests
                * 1000
                / millis(() -> {
                    for (int request = 0; request < requests; request++) {
                        Trust.Verification answer = trust.verify(document);
                        if (!answer.result().equals("valid")) {
                            throw new IllegalStateException(
                                    "The document is " + answer.result() + ": " + answer.reasons());
                        }
                    }
                });
    }

    private static double median(double[] rates) {
        return Arrays.stream(rates).skip(WARM_UPS).sorted().toArray()[ROUNDS / 2];
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    @Override
    public void close() throws IOException {
        if (full != null) {
            full.close();
        }
    }
}
