package org.chancery.agent.pcsc;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.Encoder;

/** A PC/SC reader as a station of the line. A person or a feeder changes the cards. */
public record PcscEncoder(PcscReader reader, ChipProfile profile) implements Encoder {
    /** One for each of the readers, as {@link PcscReader#open} finds them. */
    public static List<Encoder> on(List<String> readers, ChipProfile profile) {
        return PcscReader.open(readers).stream()
                .<Encoder>map(reader -> new PcscEncoder(reader, profile))
                .toList();
    }

    @Override
    public String name() {
        return reader.name();
    }

    /** A virtual chip in its reader tells so itself. */
    @Override
    public boolean virtual() {
        return false;
    }

    @Override
    public Optional<ChipChannel> nextChip(Duration patience) {
        return reader.nextCard(patience);
    }

    @Override
    public void close() {
        reader.close();
    }
}
