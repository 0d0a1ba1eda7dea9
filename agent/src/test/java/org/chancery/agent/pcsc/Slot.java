package org.chancery.agent.pcsc;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import javax.smartcardio.CardException;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.Encoder;
import org.jspecify.annotations.Nullable;

/** One of the four virtual readers, with its encoder, and the hand that changes its cards. */
final class Slot implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(1);

    final Encoder encoder;
    private final int port;
    private @Nullable VpcdCard card;

    Slot(int index, ChipProfile profile) {
        port = Feeder.FIRST_PORT + index;
        encoder =
                PcscEncoder.on(List.of(PcscReader.names().get(index)), profile).getFirst();
    }

    void insert(ChipChannel chip) throws IOException, InterruptedException {
        card = new Feeder(port).insert(chip);
    }

    ChipChannel next() {
        return encoder.nextChip(PATIENCE).orElseThrow();
    }

    /** Returns once PC/SC has seen it go. */
    void remove() throws CardException, InterruptedException {
        if (card != null) {
            card.close();
        }
        while (Terminals.named(encoder.name(), Terminals.all()).isCardPresent()) {
            Thread.sleep(20);
        }
    }

    @Override
    public void close() throws CardException, InterruptedException {
        encoder.close();
        remove();
    }
}
