package org.chancery.service.console.publishing;

import java.util.Arrays;
import java.util.List;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.service.console.Option;
import org.chancery.service.console.Text;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.Reach;

/** The choices that several forms offer, in words. */
public final class Choices {
    public static final List<Option> EDITIONS = Arrays.stream(Edition.values())
            .map(edition -> new Option(edition.toString(), Text.label(edition), purpose(edition)))
            .toList();

    public static final List<Option> REACHES =
            List.of(new Option(Reach.OWN, "This state's own"), new Option(Reach.TRUSTED, "Trusted foreign ones too"));

    public static final List<Option> KINDS = Arrays.stream(ListKind.values())
            .map(kind -> new Option(kind, Text.label(kind.words()) + "s"))
            .toList();

    public static final List<Option> DEVIATIONS = Arrays.stream(DeviationType.values())
            .map(type -> new Option(type, Text.label(type.words())))
            .toList();

    private Choices() {}

    public static String purpose(Edition edition) {
        return switch (edition) {
            case CONFORMANT -> "For today's borders: only algorithms that Doc 9303 admits.";
            case COMPLETE -> "For readers that know post-quantum algorithms too.";
        };
    }
}
