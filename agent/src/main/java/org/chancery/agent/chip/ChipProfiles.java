package org.chancery.agent.chip;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.chancery.icao.lds.ChipCapacity;

/** The chip profiles, by name. */
public final class ChipProfiles {
    private static final Map<String, BiFunction<ChipCapacity, Optional<TransportKey>, ChipProfile>> BY_NAME = Map.of(
            ChipCapacity.GENERIC.name(), GenericProfile::new,
            ChipCapacity.JMRTD_APPLET.name(), JmrtdAppletProfile::new);

    private ChipProfiles() {}

    private static List<String> names() {
        return BY_NAME.keySet().stream().sorted().toList();
    }

    /** By its name and any figures, as {@link ChipCapacity#parse} reads them: {@code generic,capacity=80000}. */
    public static ChipProfile named(String text, Optional<TransportKey> key) {
        return of(ChipCapacity.parse(text), key);
    }

    public static ChipProfile of(ChipCapacity capacity, Optional<TransportKey> key) {
        var maker = BY_NAME.get(capacity.name());
        if (maker == null) {
            throw new IllegalArgumentException("there are no commands for a chip named %s; the chip profiles are %s"
                    .formatted(capacity.name(), String.join(" and ", names())));
        }
        return maker.apply(capacity, key);
    }

    /** The commands of ISO/IEC 7816, for chips without a transport key. */
    public static ChipProfile generic() {
        return of(ChipCapacity.GENERIC, Optional.empty());
    }
}
