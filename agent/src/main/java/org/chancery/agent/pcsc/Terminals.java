package org.chancery.agent.pcsc;

import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.TerminalFactory;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;

/** The JDK's view of PC/SC: which readers there are, and what its failures mean. */
final class Terminals {
    private static final Set<String> NO_SERVICE = Set.of("SCARD_E_NO_SERVICE", "SCARD_E_SERVICE_STOPPED");
    private static final String NO_READERS = "SCARD_E_NO_READERS_AVAILABLE";
    private static final String TAKEN = "SCARD_E_SHARING_VIOLATION";

    /** The card's failures. Any other is the reader's or the service's. */
    private static final Set<String> OF_THE_CARD = Set.of(
            "SCARD_E_NO_SMARTCARD",
            "SCARD_E_NOT_TRANSACTED",
            "SCARD_E_PROTO_MISMATCH",
            "SCARD_E_TIMEOUT",
            "SCARD_W_REMOVED_CARD",
            "SCARD_W_RESET_CARD",
            "SCARD_W_UNPOWERED_CARD",
            "SCARD_W_UNRESPONSIVE_CARD",
            "SCARD_W_UNSUPPORTED_CARD");

    private Terminals() {}

    static List<CardTerminal> all() {
        try {
            return TerminalFactory.getInstance("PC/SC", null).terminals().list();
        } catch (NoSuchAlgorithmException | CardException e) {
            String code = code(e);
            if (code.equals(NO_READERS)) {
                return List.of();
            }
            throw new IllegalArgumentException(
                    NO_SERVICE.contains(code)
                            ? "the PC/SC service is not running: on Linux, install and start pcscd"
                            : "PC/SC cannot be used (" + code + "): on Linux, install pcscd and libpcsclite1",
                    e);
        }
    }

    /** The one with this name, or else the only one whose name holds it. */
    static CardTerminal named(String wanted, List<CardTerminal> all) {
        List<CardTerminal> found =
                all.stream().filter(reader -> reader.getName().equals(wanted)).toList();
        if (found.isEmpty()) {
            found = all.stream()
                    .filter(reader -> lowerCase(reader.getName()).contains(lowerCase(wanted)))
                    .toList();
        }
        if (found.size() != 1) {
            String names = all.stream().map(reader -> "\n  " + reader.getName()).collect(Collectors.joining());
            throw new IllegalArgumentException("%s reader is named like '%s'. The readers are:%s"
                    .formatted(found.isEmpty() ? "no" : "more than one", wanted, names));
        }
        return found.getFirst();
    }

    static ChipException explain(CardException failure) {
        String code = code(failure);
        if (code.equals(TAKEN)) {
            return new ChipException(Kind.ENCODER_DEAD, "another program has the reader to itself");
        }
        return OF_THE_CARD.contains(code)
                ? new ChipException(Kind.LINK_LOST, "the card left the reader or does not answer (" + code + ")")
                : new ChipException(Kind.ENCODER_DEAD, "the reader failed (" + code + ")");
    }

    /** The JDK tells PC/SC's error only as the message of a cause. */
    private static String code(Throwable failure) {
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : code(failure.getCause());
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
