package org.chancery.service.console.verify;

import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Needs;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.Upload;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Verifier;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/verify")
@Plays(ServiceRole.PKD)
class VerifyPages {
    private final Verifier verifier;
    private final Catalogue catalogue;
    private final Clock clock;

    VerifyPages(Verifier verifier, Catalogue catalogue, Clock clock) {
        this.verifier = verifier;
        this.catalogue = catalogue;
        this.clock = clock;
    }

    @Bean
    static Section verifySection() {
        return Section.of(70, "Verify", "/console/verify");
    }

    @Needs({OFFICER, OPERATOR})
    @GetMapping
    VerifyForm offer() {
        return new VerifyForm(catalogue.keys().stream().anyMatch(KeyTrust::trusted));
    }

    /** The verdict answers the form itself: a page to be sent on to would need something stored. */
    @Needs({OFFICER, OPERATOR})
    @PostMapping
    Reply verify(Form form) {
        return form.attempt(
                () -> {
                    List<Upload> uploads = form.files("files");
                    LocalDate day = form.date("at");
                    form.check();
                    Dropped dropped = Dropped.of(uploads);
                    Instant at = day == null
                            ? clock.instant().truncatedTo(ChronoUnit.SECONDS)
                            : day.atStartOfDay().toInstant(ZoneOffset.UTC);
                    return new Verification(
                            verifier.verify(dropped.files(), Map.of(), at, form.flag("requirePostQuantum")),
                            List.copyOf(dropped.files().present()),
                            dropped.passedOver());
                },
                this::offer);
    }
}
