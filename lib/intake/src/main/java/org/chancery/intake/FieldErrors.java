package org.chancery.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.chancery.intake.Verdict.FieldError;
import org.jspecify.annotations.Nullable;

/** Gathers the refusals of one record's fields. */
final class FieldErrors {
    private final List<FieldError> found = new ArrayList<>();

    /** Empty if the reading is refused with an {@link IllegalArgumentException}. */
    <T> Optional<T> in(@Nullable Column column, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (IllegalArgumentException e) {
            add(column, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    void add(@Nullable Column column, String message) {
        found.add(new FieldError(column, message));
    }

    void addAll(List<FieldError> errors) {
        found.addAll(errors);
    }

    boolean has(@Nullable Column column) {
        return found.stream().anyMatch(error -> error.column() == column);
    }

    boolean isEmpty() {
        return found.isEmpty();
    }

    /** In the order of the columns, after those of the whole record. */
    Verdict.Refused refusal(Optional<Verdict.Identity> identity) {
        found.sort(Comparator.comparing(FieldError::column, Comparator.nullsFirst(Comparator.naturalOrder())));
        return new Verdict.Refused(found, identity);
    }
}
