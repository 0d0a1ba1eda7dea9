package org.chancery.service.database;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;

/** The service's types as parameters that the driver takes. */
public final class Sql {
    private Sql() {}

    public static OffsetDateTime time(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }

    public static String[] words(Collection<?> values) {
        return values.stream().map(Object::toString).toArray(String[]::new);
    }
}
