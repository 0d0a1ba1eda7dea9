package org.chancery.service.console;

import org.jspecify.annotations.Nullable;

/** The answer to a form that was accepted. The next page shows the notice, once. */
public record Redirect(String path, @Nullable String notice) implements Reply {
    public static Redirect to(String path) {
        return new Redirect(path, null);
    }

    /** A sentence without personal data: it travels in a cookie. */
    public Redirect saying(String sentence) {
        return new Redirect(path, sentence);
    }
}
