package org.chancery.service.pkd.ldap;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.chancery.service.api.Name;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Reach;
import org.jspecify.annotations.Nullable;

/** A directory, as an administrator configures it. */
public record DirectorySettings(
        @Name String name,
        @NotNull @Size(max = 250) String url,
        @NotNull @Size(max = 250) String bindDn,
        @NotNull @Size(min = 1, max = 250) String password,
        @Size(max = 250) @Nullable String base,
        byte @Nullable [] trust,
        @Nullable Edition edition,
        @Nullable Reach reach) {
    @Override
    public String toString() {
        return name;
    }
}
