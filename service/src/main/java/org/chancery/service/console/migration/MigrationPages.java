package org.chancery.service.console.migration;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.chancery.icao.signing.Mode;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.plan.Rehearsals;
import org.chancery.service.report.Census;
import org.chancery.service.signer.ModeCeremony;
import org.chancery.service.signer.Modes;
import org.chancery.service.signer.Outlooks;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(MigrationPages.PATH)
@Plays(ServiceRole.SIGNER)
class MigrationPages {
    static final String PATH = "/console/migration";

    private static final String ORDINARY_PASSPORT = "PP";

    private final Rehearsals rehearsals;
    private final Modes modes;
    private final ModeCeremony ceremony;
    private final Approvals approvals;
    private final Outlooks outlooks;
    private final Facilities facilities;
    private final Census census;
    private final Clock clock;

    MigrationPages(
            Rehearsals rehearsals,
            Modes modes,
            ModeCeremony ceremony,
            Approvals approvals,
            Outlooks outlooks,
            Facilities facilities,
            Census census,
            Clock clock) {
        this.rehearsals = rehearsals;
        this.modes = modes;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.outlooks = outlooks;
        this.facilities = facilities;
        this.census = census;
        this.clock = clock;
    }

    @Bean
    static Section migrationSection() {
        return new Section(
                40,
                "Migration",
                List.of(
                        new Section.Tab("Modes", PATH),
                        new Section.Tab("Year by year", PATH + "/years"),
                        new Section.Tab("Rehearsal", PATH + "/rehearsal")));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    ModeList list() {
        LocalDate today = LocalDate.now(clock);
        Map<Mode, List<String>> inForce = outlooks.all(clock.instant()).stream()
                .map(Outlooks.Outlook::facility)
                .distinct()
                .collect(Collectors.groupingBy(name -> modes.timetable(facilities.named(name), ORDINARY_PASSPORT)
                        .apply(today)));
        return new ModeList(
                new Comparison(rehearsals.usual()), inForce, modes.all().reversed());
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping("/years")
    SafeShare years() {
        return new SafeShare(census.circulation());
    }

    @Needs(OFFICER)
    @GetMapping("/mode")
    ModeForm offer() {
        return new ModeForm(facilities.names());
    }

    @Needs(OFFICER)
    @PostMapping("/mode")
    Reply request(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new ModeCeremony.NewMode(
                            form.choice("mode", Mode.class),
                            form.optional("facility"),
                            form.optional("documentType"),
                            form.date("from")));
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), request, ceremony, () -> ceremony.plan(request)));
                },
                this::offer);
    }
}
