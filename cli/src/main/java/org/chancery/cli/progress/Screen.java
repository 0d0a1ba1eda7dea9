package org.chancery.cli.progress;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;

/** A command's two streams, and the line of progress below what they print: redrawn on a terminal, and else rare. */
public final class Screen {
    private static final Duration FIRST_DRAWING = Duration.ofSeconds(1);
    private static final Duration REDRAWING = Duration.ofMillis(200);
    private static final Duration FIRST_LINE = Duration.ofSeconds(5);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);
    private static final String ERASE = "\r\033[K";
    // A line that had wrapped could not be erased.
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private boolean drawn;
    private boolean withinLine;

    /** Which of the streams go to a terminal. Standard output alone counts as none. */
    public enum Terminal {
        NONE,
        ERROR,
        BOTH;

        /** Only the launcher can tell, since Java does not look at standard error. */
        public static Terminal ofThisProcess() {
            return switch (System.getProperty("chancery.terminal", "")) {
                case "both" -> BOTH;
                case "error" -> ERROR;
                default -> NONE;
            };
        }
    }

    public Screen(PrintWriter out, PrintWriter err, Terminal terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    public PrintWriter out() {
        return terminal == Terminal.BOTH ? new PrintWriter(new Above(out), true) : out;
    }

    public PrintWriter err() {
        return new PrintWriter(new Above(err), true);
    }

    /** How long a step must have lasted to be shown next. Plain lines come at ever longer intervals. */
    Duration nextShowing(Duration lasted) {
        if (terminal != Terminal.NONE) {
            return lasted.isZero() ? FIRST_DRAWING : lasted.plus(REDRAWING);
        }
        if (lasted.isZero()) {
            return FIRST_LINE;
        }
        return lasted.plus(lasted.compareTo(LONGEST_SILENCE) < 0 ? lasted : LONGEST_SILENCE);
    }

    synchronized void show(String text) {
        if (withinLine) {
            return;
        }
        if (terminal == Terminal.NONE) {
            err.println(text);
        } else {
            if (terminal == Terminal.BOTH) {
                out.flush();
            }
            err.print(ERASE + WRAP_OFF + text + WRAP_ON);
            drawn = true;
        }
        err.flush();
    }

    synchronized void erase() {
        if (drawn) {
            err.print(ERASE);
            err.flush();
            drawn = false;
        }
    }

    private synchronized void print(PrintWriter stream, char[] text, int offset, int length) {
        if (length > 0) {
            erase();
            stream.write(text, offset, length);
            withinLine = text[offset + length - 1] != '\n';
        }
    }

    /** Takes the line of progress out of the way of what is printed. */
    private final class Above extends Writer {
        private final PrintWriter stream;

        Above(PrintWriter stream) {
            this.stream = stream;
        }

        @Override
        public void write(char[] text, int offset, int length) {
            print(stream, text, offset, length);
        }

        @Override
        public void flush() {
            stream.flush();
        }

        @Override
        public void close() {
            stream.close();
        }
    }
}
