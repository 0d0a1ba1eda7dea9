package org.chancery.service.console.batches;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.chancery.service.batch.Batch;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Fate;

/** A batch's documents by their fates, and the key that signs its report. */
public record Reconciliation(Batch batch, Map<Fate, Integer> fates, boolean disputed, String fingerprint)
        implements Screen {
    public List<Map.Entry<Fate, Integer>> present() {
        return fates.entrySet().stream().filter(fate -> fate.getValue() > 0).toList();
    }

    /** A remade document's place is counted with its replacement. */
    public int accountedFor() {
        return sum(fate -> fate != Fate.REMADE);
    }

    public int open() {
        return sum(Fate::isOpen);
    }

    private int sum(Predicate<Fate> which) {
        return fates.entrySet().stream()
                .filter(fate -> which.test(fate.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
