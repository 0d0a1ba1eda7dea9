package org.chancery.service.console.signin;

import org.chancery.service.console.Screen;
import org.jspecify.annotations.Nullable;

/** A secret that is stored only as a hash. It is absent if the form that made it was sent before. */
public record ShownOnce(
        String title, String label, @Nullable String secret, String advice, String back) implements Screen {
    @Override
    public String toString() {
        return title;
    }
}
