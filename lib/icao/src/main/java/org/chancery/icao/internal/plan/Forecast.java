package org.chancery.icao.internal.plan;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Standing;
import org.jspecify.annotations.Nullable;

/**
 * What one road would cost.
 *
 * @param postQuantum whether a chain is post-quantum from the CSCA to EF.SOD
 * @param chains one, or in a hybrid the classical one and then the post-quantum one
 * @param files the specimen's
 * @param documentsPerSecond what the bare signatures allow when made one after the other; absent unless each was measured
 */
public record Forecast(
        Mode mode,
        Standing standing,
        boolean postQuantum,
        Road.TodaysReader todaysReader,
        List<Chain> chains,
        List<FileSize> files,
        Fit fit,
        ReadCost reading,
        @Nullable Double documentsPerSecond) {

    /** The rate is the DS's, and absent where no vault at hand has its algorithm. */
    public record Chain(Key csca, Key ds, Meter.@Nullable Rate rate) {}

    /** The signature's size is the largest that it can have. */
    public record Key(
            String algorithm, Standing standing, int publicKeyBytes, int signatureBytes, int certificateBytes) {
        static Key of(Algorithm algorithm, Certificate certificate) {
            return new Key(
                    algorithm.name(),
                    algorithm.standing(),
                    certificate.publicKey().getPublicKeyData().getOctets().length,
                    algorithm.signatureLength(),
                    certificate.encoded().length);
        }
    }

    public record FileSize(String name, int bytes) {}

    /**
     * Judged with the longest signatures that can occur, as it is before a real document is signed.
     *
     * @param spareBytes of the chip's capacity, and negative where that is exceeded
     * @param largestPortrait the most bytes of image that the other files leave room for
     * @param excess why it does not fit
     */
    public record Fit(
            boolean fits,
            int totalBytes,
            int spareBytes,
            int largestPortrait,
            @Nullable String excess) {
        static Fit of(Map<ElementaryFile, Integer> sizes, Conditions conditions) {
            ChipCapacity chip = conditions.chip();
            int total = sizes.values().stream().mapToInt(Integer::intValue).sum();
            var others = new EnumMap<>(sizes);
            others.remove(ElementaryFile.DG2);
            int room = chip.excess(others).isPresent() ? 0 : chip.roomFor(ElementaryFile.DG2, sizes);
            Optional<ChipCapacity.Excess> excess = chip.excess(sizes);
            return new Fit(
                    excess.isEmpty(),
                    total,
                    chip.totalBytes() - total,
                    Specimen.largestPortraitIn(room),
                    excess.map(Object::toString).orElse(null));
        }
    }

    static Forecast of(Road road, Specimen specimen, Conditions conditions, Meter meter) {
        List<Chain> chains = IntStream.range(0, road.pairings().size())
                .mapToObj(line ->
                        chain(road.pairings().get(line), specimen.chains().get(line), meter))
                .toList();
        Map<ElementaryFile, Integer> sizes = specimen.files().sizes();
        return new Forecast(
                road.mode(),
                road.standing(),
                road.postQuantum(),
                road.todaysReader(),
                chains,
                sizes.entrySet().stream()
                        .map(file -> new FileSize(file.getKey().toString(), file.getValue()))
                        .toList(),
                Fit.of(specimen.largestSizes(), conditions),
                ReadCost.of(sizes, conditions.blockSize()),
                documentsPerSecond(chains));
    }

    private static Chain chain(Road.Pairing pairing, Specimen.Chain certificates, Meter meter) {
        return new Chain(
                Key.of(pairing.csca(), certificates.csca()),
                Key.of(pairing.ds(), certificates.ds()),
                meter.rate(pairing.ds()).orElse(null));
    }

    private static @Nullable Double documentsPerSecond(List<Chain> chains) {
        double seconds = 0;
        for (Chain chain : chains) {
            Meter.Rate rate = chain.rate();
            if (rate == null) {
                return null;
            }
            seconds += 1 / rate.perSecond();
        }
        return 1 / seconds;
    }
}
