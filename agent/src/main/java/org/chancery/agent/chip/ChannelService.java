package org.chancery.agent.chip;

import java.util.Optional;
import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.jspecify.annotations.Nullable;

/** A channel in the form that JMRTD takes. */
final class ChannelService extends CardService {
    private final ChipChannel chip;
    private @Nullable ChipException loss;

    ChannelService(ChipChannel chip) {
        this.chip = chip;
    }

    /** Why the link was lost, if it was. JMRTD's exceptions do not always keep their cause. */
    Optional<ChipException> loss() {
        return Optional.ofNullable(loss);
    }

    @Override
    public void open() {
        chip.reset();
        state = SESSION_STARTED_STATE;
    }

    @Override
    public boolean isOpen() {
        return state == SESSION_STARTED_STATE;
    }

    @Override
    public ResponseAPDU transmit(CommandAPDU command) {
        try {
            return Commands.send(chip, command);
        } catch (ChipException e) {
            loss = e;
            throw e;
        }
    }

    @Override
    public byte[] getATR() {
        return new byte[0];
    }

    @Override
    public void close() {
        state = SESSION_STOPPED_STATE;
    }

    @Override
    public boolean isConnectionLost(Exception problem) {
        return loss != null;
    }
}
