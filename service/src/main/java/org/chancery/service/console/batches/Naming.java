package org.chancery.service.console.batches;

import java.util.UUID;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Headway;
import org.jspecify.annotations.Nullable;

/** How batches, documents and chips are named, coloured and found on a page. */
public final class Naming {
    public static final String BATCHES = "/console/batches";

    private Naming() {}

    public static String batch(UUID id) {
        return BATCHES + "/" + id;
    }

    public static String document(UUID id) {
        return BATCHES + "/documents/" + id;
    }

    /** The start of an id is its time, and only its end tells it from its neighbours. */
    public static String brief(UUID id) {
        String whole = id.toString();
        return whole.substring(whole.length() - 8);
    }

    public static String number(@Nullable String documentNumber, UUID document) {
        return documentNumber == null ? "Unnumbered " + brief(document) : documentNumber;
    }

    public static String words(Object state) {
        return Text.label(state.toString().replace('-', ' '));
    }

    /** In a unit that needs no fractions. */
    public static String rate(Headway.Pace pace) {
        double perSecond = pace.perSecond();
        if (perSecond >= 10) {
            return Text.number(Math.round(perSecond)) + " a second";
        }
        return perSecond * 60 >= 10
                ? Text.number(Math.round(perSecond * 60)) + " a minute"
                : Text.number(Math.round(perSecond * 3600)) + " an hour";
    }

    public static Tone tone(Fate fate) {
        return switch (fate) {
            case SIGNED, ENCODED -> Tone.GOOD;
            case UNSIGNED, WAITING, WRITING -> Tone.INFO;
            case HALTED, DESTROYED, UNVERIFIED -> Tone.WARNING;
            case IN_DOUBT, SPOILED -> Tone.BAD;
            case REMADE, VOID, CANCELLED, PURGED -> Tone.NEUTRAL;
        };
    }

    public static Tone tone(Chip chip) {
        return switch (chip.state()) {
            case ENCODED -> Tone.GOOD;
            case WRITING -> Tone.INFO;
            case UNVERIFIED -> Tone.WARNING;
            case IN_DOUBT, SPOILED -> Tone.BAD;
            case DESTROYED -> chip.disputed() ? Tone.BAD : Tone.NEUTRAL;
        };
    }

    public static boolean awaitsDestruction(Chip chip) {
        return chip.disputed() || chip.state() == Chip.State.SPOILED || chip.state() == Chip.State.IN_DOUBT;
    }

    public static String meaning(Fate fate) {
        return switch (fate) {
            case UNSIGNED -> "Waits for its signature.";
            case SIGNED -> "Signed from its hashes. Its chip is written elsewhere.";
            case WAITING -> "Signed, and waits for an encoder.";
            case HALTED -> "Goes on no chip while its Document Signer is suspended or revoked.";
            case WRITING -> "An encoder is writing its chip.";
            case IN_DOUBT -> "Nobody knows how its chip ended. It may be a good passport, so find it.";
            case SPOILED -> "Its chip failed, and must be destroyed.";
            case DESTROYED -> "Its chip is destroyed. It waits to be remade or voided.";
            case ENCODED -> "On a chip, which was read back.";
            case UNVERIFIED -> "On a chip, which was not read back.";
            case REMADE -> "Another document has taken its place.";
            case VOID -> "Given up, with no chip and no replacement.";
            case CANCELLED -> "Its batch was cancelled before it had a chip.";
            case PURGED -> "Its holder's data was purged before it had a chip.";
        };
    }
}
