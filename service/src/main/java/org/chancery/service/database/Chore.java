package org.chancery.service.database;

import java.time.Duration;
import org.chancery.icao.signing.LintFailure;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that comes round again, once per cluster. Declaring it as a bean schedules it. Doing it twice must be harmless. */
public record Chore(String name, Duration every, Runnable work) {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);

    /** Does one item of a chore. A refusal or an absent vault is logged, and does not hold the other items up. */
    public static void attempt(String what, Runnable item) {
        try {
            item.run();
        } catch (Problem | VaultException | LintFailure e) {
            LOG.warn("Could not {}: {}", what, e.getMessage());
        }
    }
}
