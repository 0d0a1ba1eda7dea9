package org.chancery.service.pkd.ldap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.UUID;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Reach;
import org.jspecify.annotations.Nullable;

/**
 * A directory that an administrator has configured.
 *
 * @param id new whenever it moves to another server or base, where nothing has been published yet
 * @param queuedVersion the version of the store up to which its queue has been filled
 * @param failures how many tries in a row have failed
 */
record Target(
        UUID id,
        String name,
        Address address,
        byte[] sealedPassword,
        Edition edition,
        Reach reach,
        @Nullable UUID queuedVersion,
        int failures,
        @Nullable Instant retryAt,
        @Nullable String error,
        @Nullable Instant deliveredAt) {

    /** What the password is sealed to, so that a changed row cannot send it elsewhere. */
    static byte[] sealingContext(String name, Address address) {
        return String.join("\n", "directory", name, address.url(), address.bindDn())
                .getBytes(UTF_8);
    }

    boolean isDue(Instant now) {
        return retryAt == null || !now.isBefore(retryAt);
    }
}
