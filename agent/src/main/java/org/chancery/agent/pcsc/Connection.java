package org.chancery.agent.pcsc;

import java.util.Arrays;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.CommandAPDU;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;
import org.jspecify.annotations.Nullable;

/** The hold on one card, which keeps other programs off it. The JDK ties that to one thread. Once lost, it stays so. */
final class Connection {
    private final CardTerminal terminal;
    private @Nullable Card card;
    private ChipException loss = new ChipException(Kind.LINK_LOST, "the card was let go");
    private boolean virtual;

    /** A card that does not answer gives a connection that is lost already, so that somebody is told. */
    Connection(CardTerminal terminal) {
        this.terminal = terminal;
        try {
            connect();
        } catch (CardException e) {
            if (lose(Terminals.explain(e)).kind() == Kind.ENCODER_DEAD) {
                throw loss;
            }
        }
    }

    boolean virtual() {
        return virtual;
    }

    byte[] transmit(byte[] command) {
        var apdu = new CommandAPDU(command);
        try {
            return held().getBasicChannel().transmit(apdu).getBytes();
        } catch (CardException e) {
            throw lose(Terminals.explain(e));
        } catch (IllegalArgumentException | IllegalStateException e) {
            // An answer without a status word, or a card that the JDK knows to be gone.
            throw lose(new ChipException(Kind.LINK_LOST, "the card left the reader or does not answer"));
        }
    }

    void reset() {
        try {
            Card old = held();
            // Fails if the card was changed, where connecting again would go on with another one.
            old.endExclusive();
            old.beginExclusive();
            old.disconnect(true);
            connect();
        } catch (CardException e) {
            throw lose(Terminals.explain(e));
        }
    }

    /** Resets the card, so that the next program finds no open session. */
    void release() {
        lose(loss);
    }

    ChipException lose(ChipException reason) {
        Card old = card;
        card = null;
        loss = reason;
        try {
            if (old != null) {
                old.disconnect(true);
            }
        } catch (CardException expected) {
            // A card that has left cannot be reset, and PC/SC lets go of it all the same.
        }
        return reason;
    }

    boolean isHeld() {
        return card != null;
    }

    private void connect() throws CardException {
        Card fresh = terminal.connect("*");
        card = fresh;
        fresh.beginExclusive();
        virtual = Arrays.equals(fresh.getATR().getBytes(), VpcdCard.answerToReset());
    }

    private Card held() {
        if (card == null) {
            throw loss;
        }
        return card;
    }
}
