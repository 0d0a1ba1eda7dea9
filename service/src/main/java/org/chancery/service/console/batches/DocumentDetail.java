package org.chancery.service.console.batches;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Fate;
import org.chancery.service.report.Register;

/** What is on record of a document, none of which names its holder. */
public record DocumentDetail(Register.Issuance document, List<Chip> chips) implements Screen {
    public boolean hasNoChip() {
        return Set.of(Fate.WAITING, Fate.HALTED, Fate.DESTROYED).contains(document.fate());
    }

    public Optional<Chip> finishedChip() {
        return chips.stream()
                .filter(chip -> chip.state() == Chip.State.ENCODED || chip.state() == Chip.State.UNVERIFIED)
                .findFirst();
    }
}
