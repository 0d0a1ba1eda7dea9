package org.chancery.icao.mrz;

import java.util.List;
import java.util.stream.Collectors;

/** The positions that differ between formats (4.2.2 of Doc 9303 Parts 4, 5 and 6). */
record Layout(
        Span name,
        Span number,
        Span nationality,
        Span birth,
        Span sex,
        Span expiry,
        Span optional,
        List<Span> composite) {
    static final Span CODE = new Span(0, 2);
    static final Span STATE = new Span(2, 3);

    private static final Layout TD1 = new Layout(
            new Span(60, 30),
            new Span(5, 9),
            new Span(45, 3),
            new Span(30, 6),
            new Span(37, 1),
            new Span(38, 6),
            new Span(15, 15),
            List.of(new Span(5, 25), new Span(30, 7), new Span(38, 7), new Span(48, 11)));
    private static final Layout TD2 = twoLines(36, 7);
    private static final Layout TD3 = twoLines(44, 14);

    static Layout of(MrzFormat format) {
        return switch (format) {
            case TD1 -> TD1;
            case TD2 -> TD2;
            case TD3 -> TD3;
        };
    }

    private static Layout twoLines(int width, int optionalWidth) {
        return new Layout(
                new Span(5, width - 5),
                new Span(width, 9),
                new Span(width + 10, 3),
                new Span(width + 13, 6),
                new Span(width + 20, 1),
                new Span(width + 21, 6),
                new Span(width + 28, optionalWidth),
                List.of(new Span(width, 10), new Span(width + 13, 7), new Span(width + 21, width - 22)));
    }

    int compositePosition() {
        return composite.getLast().end();
    }

    char compositeDigit(CharSequence zone) {
        return CheckDigit.of(composite.stream().map(span -> span.in(zone)).collect(Collectors.joining()));
    }
}
