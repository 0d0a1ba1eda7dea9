package org.chancery.service.pkd;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.x509.Crl;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Chore;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Watch;
import org.chancery.service.vault.KeyRegister;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Retires the list signers that will sign no more, and warns before a published CRL runs out. */
@Component
final class PkdUpkeep implements Watch {
    private final Directory directory;
    private final ListSigners signers;
    private final KeyRegister register;
    private final Clock clock;

    PkdUpkeep(Directory directory, ListSigners signers, KeyRegister register, Clock clock) {
        this.directory = directory;
        this.signers = signers;
        this.register = register;
        this.clock = clock;
    }

    @Bean
    Chore retireListSigners() {
        return new Chore(
                "retire-list-signers",
                Duration.ofMinutes(10),
                () -> signers.live().stream()
                        .filter(signer -> signer.usage()
                                .filter(usage -> clock.instant().isAfter(usage.notAfter()))
                                .isPresent())
                        .forEach(signer -> register.retire(signer.key(), "its time is used up", Actor.SYSTEM)));
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return Arrays.stream(Line.values())
                .flatMap(line -> warning(line, now).stream())
                .toList();
    }

    private Optional<Warning> warning(Line line, Instant now) {
        if (directory.isOutdated(line)) {
            String message =
                    "A restore has lost the " + line + " line's last CRL. Until the CSCA issues the next, the PKD"
                            + " serves none of that line, exports nothing, and sends nothing to LDAP.";
            return Optional.of(new Warning("crl-due", message, now));
        }
        return directory
                .latestCrl(line)
                .map(Crl::read)
                .flatMap(Crl::nextUpdate)
                .flatMap(next -> Watch.crlDue("PKD", line, next, now));
    }
}
