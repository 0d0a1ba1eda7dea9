package org.chancery.service.console.migration;

import java.util.List;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;

/** Asks for a mode. */
public record ModeForm(List<String> facilities) implements Screen {
    public static List<Option> modes() {
        return Stream.of(Mode.values())
                .map(mode -> new Option(
                        mode.toString(),
                        Text.label(mode) + " (" + Option.standing(mode.standing()) + ")",
                        Comparison.holds(mode)))
                .toList();
    }
}
