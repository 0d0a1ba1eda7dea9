package org.chancery.service.api;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list, oldest first. {@code next} is the {@code after} of the following page, if there is one. */
public record Page<T>(List<T> items, @Nullable String next) {

    public <U> Page<U> map(Function<T, U> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
