package org.chancery.agent.virtual;

import java.util.List;
import java.util.stream.IntStream;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.Encoder;

/** An endless supply of blank virtual chips of 1 MiB. Each is gone once the next is taken. */
public record VirtualEncoder(String name) implements Encoder {
    private static final int MEMORY = 1 << 20;

    /** Named {@code virtual-1}, {@code virtual-2} and so on. */
    public static List<Encoder> several(int count) {
        return IntStream.rangeClosed(1, count)
                .<Encoder>mapToObj(number -> new VirtualEncoder("virtual-" + number))
                .toList();
    }

    @Override
    public boolean virtual() {
        return true;
    }

    @Override
    public ChipProfile profile() {
        return ChipProfile.iso7816();
    }

    @Override
    public ChipChannel nextChip() {
        return new VirtualChip(MEMORY);
    }
}
