package org.chancery.service.access;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Role;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;

/** An account. It is disabled rather than removed, so that its name in the audit trail stays its own. */
public record Person(
        UUID id,
        String name,
        List<Role> roles,
        Instant createdAt,
        @Nullable Instant enrolledAt,
        @Nullable Instant disabledAt) {

    static Person read(Row row) {
        return new Person(
                row.id("id"),
                row.text("name"),
                row.words("roles", Role.class),
                row.instant("created_at"),
                row.orNull("enrolled_at", row::instant),
                row.orNull("disabled_at", row::instant));
    }
}
