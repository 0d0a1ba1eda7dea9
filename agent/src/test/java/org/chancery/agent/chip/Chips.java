package org.chancery.agent.chip;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.UnaryOperator;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;

/** What the tests of chips share. */
public final class Chips {
    private Chips() {}

    public static AbstractThrowableAssert<?, ? extends Throwable> assertFails(
            ChipException.Kind kind, ThrowingCallable act) {
        return assertThatThrownBy(act).isInstanceOf(ChipException.class).hasFieldOrPropertyWithValue("kind", kind);
    }

    /** The chip behind a link that the test controls. */
    public static ChipChannel tapped(ChipChannel chip, UnaryOperator<byte[]> link) {
        return new ChipChannel() {
            @Override
            public byte[] transmit(byte[] command) {
                return link.apply(command);
            }

            @Override
            public void reset() {
                chip.reset();
            }
        };
    }

    public static DocumentFiles without(DocumentFiles files, ElementaryFile file) {
        var named = files.byName();
        named.remove(file.fileName());
        return DocumentFiles.named(named);
    }

    public static DocumentFiles withoutPace(DocumentFiles files) {
        return without(files, ElementaryFile.CARD_ACCESS);
    }
}
