package org.chancery.service.console.migration;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.List;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.plan.PlanRequest;
import org.chancery.service.plan.Rehearsals;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(MigrationPages.PATH + "/rehearsal")
@Plays(ServiceRole.SIGNER)
class RehearsalPages {
    private final Rehearsals rehearsals;

    RehearsalPages(Rehearsals rehearsals) {
        this.rehearsals = rehearsals;
    }

    @Needs({OFFICER, ADMINISTRATOR})
    @GetMapping
    RehearsalForm offer() {
        return new RehearsalForm(new Comparison(rehearsals.usual()), false);
    }

    @Needs({OFFICER, ADMINISTRATOR})
    @Takes(Lane.SURVEY)
    @PostMapping
    Reply rehearse(Caller person, Form form) {
        return form.attempt(
                () -> new RehearsalForm(new Comparison(rehearsals.compare(request(form), person.actor())), true),
                this::offer);
    }

    private static PlanRequest request(Form form) {
        return form.checked(new PlanRequest(
                null,
                List.of(form.required("classicalCsca"), form.required("postQuantumCsca")),
                List.of(form.required("classicalDs"), form.required("postQuantumDs")),
                form.optional("chip"),
                form.integer("portraitBytes"),
                form.integer("blockSize"),
                form.flag("measure") ? null : List.of(),
                null,
                null));
    }
}
