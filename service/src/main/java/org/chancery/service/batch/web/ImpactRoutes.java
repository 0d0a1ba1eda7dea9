package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.Locale;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.Impacts;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Plays(ServiceRole.SIGNER)
class ImpactRoutes {
    private final Impacts impacts;

    ImpactRoutes(Impacts impacts) {
        this.impacts = impacts;
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping("/api/v1/impacts/{fingerprint}")
    Impacts.Impact impact(@PathVariable String fingerprint) {
        if (!fingerprint.matches("\\p{XDigit}{64}")) {
            throw Problem.invalid("fingerprint", "must be a certificate's SHA-256, as 64 hex digits");
        }
        return impacts.of(fingerprint.toLowerCase(Locale.ROOT));
    }
}
