package org.chancery.cli.terminal;

/** The exit statuses that scripts rely on. */
public final class Exit {
    public static final int GOOD = 0;

    /** The thing examined is invalid, or the service refused it. */
    public static final int INVALID = 1;

    /** Wrong usage or unreadable input. */
    public static final int UNUSABLE = 2;

    private Exit() {}
}
