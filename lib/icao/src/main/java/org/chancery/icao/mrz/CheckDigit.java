package org.chancery.icao.mrz;

/** Doc 9303 Part 3, 4.9. */
final class CheckDigit {
    private static final int[] WEIGHTS = {7, 3, 1};

    private CheckDigit() {}

    static char of(CharSequence text) {
        int sum = 0;
        for (int i = 0; i < text.length(); i++) {
            int value = Math.max(0, Character.digit(text.charAt(i), 36)); // the filler counts as 0
            sum += value * WEIGHTS[i % WEIGHTS.length];
        }
        return (char) ('0' + sum % 10);
    }

    static String appendedTo(String text) {
        return text + of(text);
    }
}
