package org.chancery.bench.algorithms.report;

import java.util.Locale;
import java.util.regex.Pattern;

/** An SVG in the making, with no script, style sheet or link. All text in it is escaped. */
final class Canvas {
    static final int MARGIN = 20;
    static final int ROW = 20;

    /** Generous for the 12-pixel font, since the names are mostly capitals. */
    private static final double LETTER_WIDTH = 7.4;

    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final String title;
    private final StringBuilder body = new StringBuilder();

    /** The two headings take the first {@link #top} pixels. */
    Canvas(String title, String subtitle) {
        this.title = title;
        text(MARGIN, MARGIN + 8, "font-size=\"18\" font-weight=\"bold\"", title);
        text(MARGIN, MARGIN + 8 + ROW, "fill=\"#555\"", subtitle);
    }

    static int top() {
        return MARGIN + 2 * ROW;
    }

    static double widthOf(String text) {
        return LETTER_WIDTH * text.length();
    }

    void text(double x, double baseline, String attributes, String text) {
        add("<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>", x, baseline, attributes, escaped(text));
    }

    void textEndingAt(double x, double baseline, String text) {
        text(x, baseline, "text-anchor=\"end\"", text);
    }

    /** To be read upwards from this point. */
    void upright(double x, double y, String text) {
        add("<text transform=\"translate(%.1f %.1f) rotate(-90)\">%s</text>", x, y, escaped(text));
    }

    void box(double x, double y, double width, double height, String colour) {
        add("<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>", x, y, width, height, colour);
    }

    void dot(double x, double y, String colour) {
        add("<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"%s\"/>", x, y, colour);
    }

    String finish(double width, double height) {
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$.0f" height="%2$.0f" viewBox="0 0 %1$.0f %2$.0f" role="img" \
                font-family="sans-serif" font-size="12" fill="#222">
                <title>%3$s</title>
                <rect width="%1$.0f" height="%2$.0f" fill="#fff"/>
                %4$s</svg>
                """, width, height, escaped(title), body);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation's library is not among the dependencies
    private void add(String element, Object... values) {
        body.append(String.format(Locale.ROOT, element, values)).append('\n');
    }

    private static String escaped(String text) {
        return NOT_TEXT.matcher(text)
                .replaceAll("?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
