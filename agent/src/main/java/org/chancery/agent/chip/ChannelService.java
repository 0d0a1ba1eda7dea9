package org.chancery.agent.chip;

import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;

/** A channel in the form that JMRTD takes. */
final class ChannelService extends CardService {
    private final ChipChannel chip;

    ChannelService(ChipChannel chip) {
        this.chip = chip;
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
        return Commands.send(chip, command);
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
        return problem instanceof ChipException;
    }
}
