package org.chancery.service.installation;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks ahead for what will need a person. Declaring it as a bean adds it to the installation's warnings. */
public interface Watch {
    /** The kind is a fixed word, for monitoring. {@code due} is when it starts to hurt, if that is known. */
    record Warning(String kind, String message, @Nullable Instant due) {}

    List<Warning> warnings(Instant now);

    /** For a role that depends on a line's CRL. It is renewed 30 days ahead, so this sounds only if that did not happen. */
    static Optional<Warning> crlDue(String where, Line line, Instant nextUpdate, Instant now) {
        if (now.plus(Duration.ofDays(28)).isBefore(nextUpdate)) {
            return Optional.empty();
        }
        String message = "The %s line's CRL at the %s %s %s. The CSCA must issue the next."
                .formatted(line, where, now.isBefore(nextUpdate) ? "runs out at" : "ran out at", nextUpdate);
        return Optional.of(new Warning("crl-due", message, nextUpdate));
    }
}
