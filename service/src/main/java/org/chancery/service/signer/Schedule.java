package org.chancery.service.signer;

import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;

/**
 * Which mode one facility signs in, by document code and day.
 *
 * @param rules in the order in which they take effect
 * @param usual where no rule applies: the mode of the facility's first signer, so that a new signer never changes it
 */
record Schedule(List<ModeRule> rules, Mode usual) {
    Mode modeOf(String code, LocalDate day) {
        for (ModeRule rule : rules.reversed()) {
            if (rule.covers(code) && !rule.from().isAfter(day)) {
                return rule.mode();
            }
        }
        return usual;
    }

    /** The modes that hold on that day for these types of document, and for the codes among them that a rule names. */
    Set<Mode> modes(Collection<String> documentTypes, LocalDate day) {
        Stream<String> named = rules.stream()
                .map(ModeRule::documentType)
                .filter(Objects::nonNull)
                .filter(type -> documentTypes.stream().anyMatch(type::startsWith));
        return Stream.concat(documentTypes.stream(), named)
                .map(type -> modeOf(type, day))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Mode.class)));
    }

    /** A kind of signer, and the first day and mode that need it. */
    record Need(Seat seat, Mode mode, LocalDate day) {}

    Collection<Need> needs(Collection<String> documentTypes, LocalDate from, LocalDate until) {
        var needs = new EnumMap<Seat, Need>(Seat.class);
        for (LocalDate day : from.datesUntil(until.plusDays(1)).toList()) {
            for (Mode mode : modes(documentTypes, day)) {
                Seat.of(mode).forEach(seat -> needs.putIfAbsent(seat, new Need(seat, mode, day)));
            }
        }
        return needs.values();
    }
}
