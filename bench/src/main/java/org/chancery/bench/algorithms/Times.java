package org.chancery.bench.algorithms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.chancery.bench.algorithms.Timing.Taken;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;

/** Takes the times of one run, and notes where a token gives none. */
final class Times {
    private final Stopwatch stopwatch;
    private final SequencedMap<String, Vault> tokens;
    private final Consumer<String> progress;
    private final List<Taken> taken = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    Times(Stopwatch stopwatch, SequencedMap<String, Vault> tokens, Consumer<String> progress) {
        this.stopwatch = stopwatch;
        this.tokens = tokens;
        this.progress = progress;
    }

    void inSoftware(Contender contender, Rig rig) {
        for (Operation operation : contender.kind().operations()) {
            take(contender, operation, Timing.SOFTWARE, rig);
        }
    }

    /** On each token that has the algorithm. A composite that none has whole is tried with its halves apart. */
    void onTokens(Contender contender, Algorithm algorithm) {
        int gapsBefore = gaps.size();
        tokens.forEach((name, vault) -> notingFailure(contender, name, () -> {
            if (vault.supports(algorithm)) {
                onVaults(
                        contender,
                        algorithm,
                        name,
                        Collections.nCopies(algorithm.parts().size(), vault));
            } else {
                gaps.add(new Gap(contender.name(), name, null));
            }
        }));
        long lacking = gaps.stream()
                .skip(gapsBefore)
                .filter(gap -> gap.failure() == null)
                .count();
        if (algorithm.composite() && lacking == tokens.size()) {
            apart(contender, algorithm);
        }
    }

    List<Timing> timings() {
        return taken.stream()
                .map(time -> time.beside(
                        taken.stream().filter(time::standsBeside).findFirst().orElseThrow()))
                .toList();
    }

    List<Gap> gaps() {
        return List.copyOf(gaps);
    }

    private void apart(Contender contender, Algorithm composite) {
        notingFailure(contender, String.join("+", tokens.keySet()), () -> {
            List<Map.Entry<String, Vault>> homes = composite.parts().stream()
                    .flatMap(half -> homeOf(half).stream())
                    .toList();
            if (homes.size() == composite.parts().size()) {
                String place =
                        String.join("+", homes.stream().map(Map.Entry::getKey).toList());
                List<Vault> vaults = homes.stream().map(Map.Entry::getValue).toList();
                notingFailure(contender, place, () -> onVaults(contender, composite, place, vaults));
            }
        });
    }

    private Optional<Map.Entry<String, Vault>> homeOf(Algorithm half) {
        return tokens.entrySet().stream()
                .filter(token -> token.getValue().supports(half))
                .findFirst();
    }

    private void onVaults(Contender contender, Algorithm algorithm, String place, List<Vault> vaults) {
        progress.accept("  on " + place);
        try (var rig = new SigningRig(algorithm, vaults)) {
            for (Operation operation : contender.kind().operations()) {
                if (operation.needsPrivateKey()) {
                    take(contender, operation, place, rig);
                }
            }
        }
    }

    private void notingFailure(Contender contender, String place, Runnable work) {
        try {
            work.run();
        } catch (VaultException e) {
            String failure = Objects.requireNonNullElse(e.getMessage(), e.toString());
            progress.accept("  failed on " + place + ": " + failure);
            gaps.add(new Gap(contender.name(), place, failure));
        }
    }

    private void take(Contender contender, Operation operation, String place, Rig rig) {
        Spread spread = stopwatch.time(contender, operation, rig.prepare(operation), place.equals(Timing.SOFTWARE));
        taken.add(new Taken(contender, operation, place, spread));
    }
}
