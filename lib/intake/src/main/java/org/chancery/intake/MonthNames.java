package org.chancery.intake;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.intake.internal.Cells;

/** The words in dates, folded as by {@code Cells.folded}, from the JDK's locale data. */
final class MonthNames {
    private static final List<Locale> LANGUAGES = Stream.of("en", "fr", "es", "de", "it", "pt", "nl", "ru")
            .map(Locale::of)
            .toList();
    private static final List<TextStyle> STYLES =
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE);
    private static final Map<String, Set<Month>> MONTHS = months();
    private static final Set<String> OTHER_WORDS = otherWords();

    private MonthNames() {}

    /** The month, unless the word is none or could be two, as the French "jui" could. */
    static Optional<Month> month(String word) {
        Set<Month> months = MONTHS.getOrDefault(word, Set.of());
        return months.size() == 1 ? months.stream().findFirst() : Optional.empty();
    }

    /** Whether the word adds nothing: a weekday, an ordinal's ending, "of". */
    static boolean isPadding(String word) {
        return OTHER_WORDS.contains(word);
    }

    private static Map<String, Set<Month>> months() {
        var months = new HashMap<String, Set<Month>>();
        months.put("mrz", new HashSet<>(Set.of(Month.MARCH))); // German Windows
        for (Month month : Month.values()) {
            for (Locale language : LANGUAGES) {
                for (TextStyle style : STYLES) {
                    String name =
                            Cells.folded(month.getDisplayName(style, language)).replace(".", "");
                    for (int length = 3; length <= name.length(); length++) {
                        months.computeIfAbsent(name.substring(0, length), _ -> new HashSet<>())
                                .add(month);
                    }
                }
            }
        }
        return months;
    }

    private static Set<String> otherWords() {
        var words = new HashSet<>(Set.of("st", "nd", "rd", "th", "er", "of", "de", "del", "г", "年", "月", "日"));
        for (DayOfWeek day : DayOfWeek.values()) {
            words.add(Cells.folded(day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH)));
            LANGUAGES.forEach(language -> words.add(Cells.folded(day.getDisplayName(TextStyle.FULL, language))));
        }
        return words;
    }
}
