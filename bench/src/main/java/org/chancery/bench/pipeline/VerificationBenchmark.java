package org.chancery.bench.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.bench.Measurement;
import org.chancery.bench.Setting;
import org.chancery.client.Batches;
import org.chancery.client.Trust;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.Certificate;

/** Passive authentication of whole documents through the API, beside the two signatures that each of them needs checked. */
final class VerificationBenchmark {
    private static final int DISTINCT_DOCUMENTS = 500;

    private final Trust trust;
    private final List<Trust.Presented> documents = new ArrayList<>();
    private final List<Signer> signatures = new ArrayList<>();
    private final Certificate csca;
    private final Certificate ds;
    private final AtomicInteger turn = new AtomicInteger();

    private VerificationBenchmark(Line line, int distinct) {
        trust = line.officer().trust();
        line.fetch(line.submitHolders(distinct), true, this::keep);
        csca = Certificate.read(line.officer().signer().trust().anchors().getFirst());
        ds = signatures.getFirst().certificate().orElseThrow();
    }

    static List<Measurement> run(Setting setting) throws IOException, InterruptedException {
        try (var line = new Line(setting.folder(), setting.vaults().get(), Keying.ML_DSA)) {
            var benchmark = new VerificationBenchmark(line, Math.min(DISTINCT_DOCUMENTS, setting.documents()));
            IntToDoubleFunction requests = count -> Rate.onThreads(4 * Rate.CORES, count, benchmark::authenticate);
            DoubleSupplier bare = () -> Rate.onThreads(Rate.CORES, setting.percent(15), benchmark::verifyBare);
            BatchBenchmarks.warmUp(setting, setting.percent(20), requests);
            var _ = bare.getAsDouble();
            return List.of(setting.alternate(
                    "documents a second",
                    () -> requests.applyAsDouble(setting.percent(10)),
                    "a second for their two signatures alone",
                    bare));
        }
    }

    private void keep(Batches.Result result) {
        Map<String, byte[]> files = Objects.requireNonNull(result.files());
        Map<Integer, byte[]> dataGroups = Stream.of(1, 2, 14)
                .collect(Collectors.toMap(
                        number -> number, number -> Objects.requireNonNull(files.get("DG" + number + ".bin"))));
        byte[] sod = result.document().sod();
        documents.add(new Trust.Presented(sod, null, dataGroups, Map.of(), null, null, true));
        signatures.add(SecurityObject.read(sod).signedData().signers().getFirst());
    }

    private void authenticate() {
        Trust.Verification answer = trust.verify(next(documents));
        if (!answer.valid()) {
            throw new IllegalStateException("A document is " + answer.result() + ": " + answer.reasons());
        }
    }

    private void verifyBare() {
        if (!ds.verify(csca.key()).isValid()
                || !next(signatures).verify(ds.key()).isValid()) {
            throw new IllegalStateException("A signature does not verify");
        }
    }

    private <T> T next(List<T> all) {
        return all.get(turn.getAndIncrement() % all.size());
    }
}
