package org.chancery.agent.chip;

import java.time.Duration;
import java.util.List;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;

/**
 * What a chip gave, not yet authenticated, and what that took.
 *
 * @param protocol PACE or BAC
 * @param suite the protocol's algorithms
 * @param withheld the fingerprints and irises that EF.SOD lists and the chip keeps behind Extended Access Control
 * @param stages the opening of the chip, and then each file
 */
public record Reading(
        DocumentFiles files, ChipAccess protocol, String suite, List<ElementaryFile> withheld, List<Stage> stages) {
    /** The bytes are those of whole APDUs, secure messaging included. */
    public record Stage(String name, int apdus, long bytesSent, long bytesReceived, Duration time) {}

    /** Whether DG14 lists PACE and there was no EF.CardAccess, as when somebody wants the reader to fall back on BAC. */
    public boolean hidesPace() {
        return files.find(ElementaryFile.CARD_ACCESS).isEmpty()
                && files.find(ElementaryFile.DG14)
                        .flatMap(PaceOffer::firstInDg14)
                        .isPresent();
    }

    public Stage total() {
        return new Stage(
                "total",
                stages.stream().mapToInt(Stage::apdus).sum(),
                stages.stream().mapToLong(Stage::bytesSent).sum(),
                stages.stream().mapToLong(Stage::bytesReceived).sum(),
                stages.stream().map(Stage::time).reduce(Duration.ZERO, Duration::plus));
    }
}
