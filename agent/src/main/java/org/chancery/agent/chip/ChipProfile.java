package org.chancery.agent.chip;

import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;

/**
 * What differs between chip operating systems: the room, the transport key and the personalization commands, which Doc
 * 9303 leaves to each vendor. It keeps no state, so encoders may share one. Every failure is a {@link ChipException}.
 */
public interface ChipProfile {
    ChipCapacity capacity();

    default String name() {
        return capacity().name();
    }

    /** Refuses a document that this kind of chip cannot hold. It needs no chip. */
    default void check(DocumentFiles files, AccessKeys keys) {
        capacity().excess(files).ifPresent(excess -> {
            throw new ChipException(Kind.UNSUITABLE, excess.toString());
        });
        ChipAccess wanted = keys.access(files);
        if (!capacity().access().includes(wanted)) {
            String lacking = capacity().access().hasPace() ? "BAC" : "PACE";
            throw new ChipException(
                    Kind.UNSUITABLE, "the document needs %s, which a %s chip lacks".formatted(lacking, name()));
        }
        if (keys.can().isPresent() && !wanted.hasPace()) {
            throw new ChipException(Kind.UNSUITABLE, "the document has a CAN but no PACE, so it would open nothing");
        }
    }

    /** Confirms that the chip is blank and takes the transport key. It writes nothing. */
    void open(ChipChannel chip);

    /** Writes the files and the access keys, after {@link #check} and {@link #open}, which it calls itself. */
    void write(ChipChannel chip, DocumentFiles files, AccessKeys keys);

    /** Ends personalization for good, and confirms that the transport key no longer opens the chip. */
    void lock(ChipChannel chip);
}
