package org.chancery.service.access;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** A request that creates something, under its {@code Idempotency-Key} if it has one. */
public interface Creation {
    /** The id of what this request creates. Every repeat of the request gets the same one. */
    UUID id(Object request);

    /**
     * Returns what an earlier try made, or else makes it. Since the id is fixed beforehand and is the thing's primary
     * key, no crash and no race can make it twice.
     */
    default <T> T once(Object request, Function<UUID, Optional<T>> made, Function<UUID, T> make) {
        UUID id = id(request);
        Optional<T> earlier = made.apply(id);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        try {
            return make.apply(id);
        } catch (RuntimeException failure) {
            // A repeat that ran at the same time may have got there first.
            return made.apply(id).orElseThrow(() -> failure);
        }
    }
}
