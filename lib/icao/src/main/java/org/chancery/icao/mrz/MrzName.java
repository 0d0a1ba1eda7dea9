package org.chancery.icao.mrz;

/**
 * A name in MRZ spelling, as {@link Transliteration} gives it, and not yet truncated. A holder with a single name has an
 * empty secondary identifier.
 */
public record MrzName(String primary, String secondary) {
    public MrzName {
        if (primary.isEmpty() || !isSpelt(primary) || !isSpelt(secondary)) {
            throw new IllegalArgumentException(
                    "a name needs a primary identifier, and is made of the letters A to Z with one < between its parts");
        }
    }

    private static boolean isSpelt(String identifier) {
        return identifier.chars().allMatch(c -> c == '<' || (c >= 'A' && c <= 'Z'))
                && !identifier.startsWith("<")
                && !identifier.endsWith("<")
                && !identifier.contains("<<");
    }

    /** The name field. A truncated one keeps part of both identifiers and ends on a letter (Part 4, 4.2.3). */
    String fitted(int width) {
        if (secondary.isEmpty()) {
            return cut(primary, width);
        }
        boolean primaryFits = primary.length() + "<<X".length() <= width;
        String kept = primaryFits ? primary : cut(primary, width - 2 - Math.min(2, firstPartLength()));
        return kept + "<<" + cut(secondary, width - 2 - kept.length());
    }

    private int firstPartLength() {
        int filler = secondary.indexOf('<');
        return filler < 0 ? secondary.length() : filler;
    }

    private static String cut(String identifier, int room) {
        if (identifier.length() <= room) {
            return identifier;
        }
        if (identifier.charAt(room - 1) != '<') {
            return identifier.substring(0, room);
        }
        // A filler at the end would say that nothing was cut: give up one letter for the next part's initial.
        var longer = new StringBuilder(identifier.substring(0, room + 1));
        for (int i = room - 2; i > 0; i--) {
            if (longer.charAt(i) != '<' && longer.charAt(i - 1) != '<') {
                return longer.deleteCharAt(i).toString();
            }
        }
        return longer.deleteCharAt(room - 1).toString(); // nothing but initials: two of them close up
    }

    @Override
    public String toString() {
        return "MrzName[withheld]";
    }
}
