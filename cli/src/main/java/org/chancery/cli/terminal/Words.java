package org.chancery.cli.terminal;

/** Counts, as they read in a sentence. */
public final class Words {
    private Words() {}

    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** A further item of a list, which is left out where there is none. */
    public static String ifAny(int count, String words) {
        return count == 0 ? "" : ", " + count + " " + words;
    }
}
