package org.chancery.service.governance;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.chancery.service.database.Chore;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Watch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** All that will soon need a person, most urgent first. */
@Component
public final class Warnings {
    private static final Logger LOG = LoggerFactory.getLogger(Warnings.class);

    private final List<Watch> watches;
    private final Installations installations;
    private final Clock clock;

    Warnings(List<Watch> watches, Installations installations, Clock clock) {
        this.watches = watches;
        this.installations = installations;
        this.clock = clock;
    }

    @Bean
    Chore logWarnings() {
        return new Chore(
                "log-warnings", Duration.ofHours(6), () -> all().forEach(warning -> LOG.warn("{}", warning.message())));
    }

    public List<Watch.Warning> all() {
        if (installations.find().isEmpty()) {
            return List.of();
        }
        Instant now = clock.instant();
        return watches.stream()
                .flatMap(watch -> watch.warnings(now).stream())
                .sorted(Comparator.comparing(warning -> Objects.requireNonNullElse(warning.due(), Instant.MAX)))
                .toList();
    }
}
