package org.chancery.service.vault;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Holds a record that was read from another installation's JSON to what its declaration says may be null. */
final class Completeness {
    private Completeness() {}

    static boolean holds(@Nullable Object value) {
        return switch (value) {
            case null -> false;
            case Collection<?> members -> members.stream().allMatch(Completeness::holds);
            case Record record ->
                Arrays.stream(record.getClass().getRecordComponents()).allMatch(field -> holds(record, field));
            default -> true;
        };
    }

    private static boolean holds(Record record, RecordComponent field) {
        var accessor = field.getAccessor();
        ReflectionUtils.makeAccessible(accessor);
        Object value = ReflectionUtils.invokeMethod(accessor, record);
        return value == null ? field.getAnnotatedType().isAnnotationPresent(Nullable.class) : holds(value);
    }
}
