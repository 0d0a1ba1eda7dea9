package org.chancery.service.console.firstrun;

import java.util.List;
import org.chancery.keys.Algorithm;
import org.chancery.service.console.Screen;
import org.chancery.service.vault.Vaults;

/** Shows that the vaults passed their test, and enrols one officer after another. */
public record OfficersStep(Progress progress, List<Tested> vaults) implements Screen {
    /** It has no algorithms while it is closed. */
    public record Tested(Vaults.Registered vault, List<Algorithm> algorithms) {
        public String finding() {
            if (algorithms.isEmpty()) {
                return "opens only for a ceremony, so it is tested when it is first used";
            }
            long postQuantum =
                    algorithms.stream().filter(Algorithm::postQuantum).count();
            return "opened, and offers %d classical and %d post-quantum algorithms"
                    .formatted(algorithms.size() - postQuantum, postQuantum);
        }
    }

    public boolean enough() {
        return progress.draft().officers().size() >= progress.draft().officersNeeded();
    }
}
