package org.chancery.bench.algorithms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Vault;

/** Measures the chosen algorithms, one after the other. */
public final class AlgorithmsBenchmark {
    public static final String NAME = "algorithms";

    private final List<Contender> chosen;
    private final Consumer<String> progress;

    /**
     * @param filters how the names start, in any letter case, with {@code *} for any text; none for all
     * @throws IllegalArgumentException if one matches nothing
     */
    public AlgorithmsBenchmark(List<String> filters, Consumer<String> progress) {
        this.chosen = Contender.matching(filters);
        this.progress = progress;
    }

    /** Whether any of the chosen algorithms is one that Chancery would keep on a token. */
    public boolean concernsTokens() {
        return chosen.stream().anyMatch(contender -> contender.kind() == Kind.CATALOGUE);
    }

    /** Sizes alone, which do not depend on the machine. */
    public Findings sizes() {
        Sizes sizes = eachInSoftware((_, _) -> {});
        return new Findings(null, List.of(), List.of(), sizes.algorithms(), sizes.pairings());
    }

    /** Sizes and times. A token that fails does not end the run: that is among the findings. */
    public Findings run(Pace pace, SequencedMap<String, Vault> tokens) {
        var setting = Setting.now(pace, List.copyOf(tokens.keySet()));
        var times = new Times(new Stopwatch(pace), tokens, progress);
        for (Contender peer : missingPeers()) {
            progress.accept("To compare with: " + peer.name());
            try (Rig rig = peer.inSoftware().get()) {
                times.inSoftware(peer, rig);
            }
        }
        Sizes sizes = eachInSoftware((contender, rig) -> {
            times.inSoftware(contender, rig);
            if (rig instanceof SigningRig signing) {
                times.onTokens(contender, signing.algorithm());
            }
        });
        return new Findings(setting, times.timings(), times.gaps(), sizes.algorithms(), sizes.pairings());
    }

    private record Sizes(List<Size> algorithms, List<Pairing> pairings) {}

    /** The sizes are taken last, from the key that the work has left. */
    private Sizes eachInSoftware(BiConsumer<Contender, Rig> work) {
        var sizes = new ArrayList<Size>();
        var keys = new LinkedHashMap<Algorithm, SubjectPublicKeyInfo>();
        for (Contender contender : chosen) {
            progress.accept((sizes.size() + 1) + " of " + chosen.size() + ": " + contender.name());
            try (Rig rig = contender.inSoftware().get()) {
                work.accept(contender, rig);
                sizes.add(rig.size());
                if (rig instanceof SigningRig signing) {
                    keys.put(signing.algorithm(), signing.publicKey());
                }
            }
        }
        return new Sizes(List.copyOf(sizes), pairings(keys));
    }

    private static List<Pairing> pairings(Map<Algorithm, SubjectPublicKeyInfo> keys) {
        return keys.keySet().stream()
                .flatMap(
                        csca -> keys.entrySet().stream().map(ds -> Paperwork.pairing(csca, ds.getKey(), ds.getValue())))
                .toList();
    }

    private List<Contender> missingPeers() {
        return chosen.stream()
                .map(contender -> contender.kind().peer())
                .distinct()
                .filter(peer ->
                        chosen.stream().noneMatch(contender -> contender.name().equals(peer)))
                .map(Contender::named)
                .toList();
    }
}
