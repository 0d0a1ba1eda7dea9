package org.chancery.service.console.signin;

import java.time.Clock;
import java.util.List;
import org.chancery.service.access.Enrolment;
import org.chancery.service.access.Invitations;
import org.chancery.service.api.Open;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

/** Part of signing in: the invitation stands in for a role. */
@Controller
@RequestMapping("/console/enrol")
class EnrolmentPages {
    private static final int MOST_PARTS = 20;

    private final Invitations invitations;
    private final Clock clock;

    EnrolmentPages(Invitations invitations, Clock clock) {
        this.invitations = invitations;
        this.clock = clock;
    }

    @Open
    @GetMapping
    Enrol show() {
        return new Enrol(Enrolment.newSecondFactor());
    }

    @Open
    @PostMapping
    Reply enrol(Form form) {
        String offered = form.text("secondFactor");
        String secondFactor = offered.matches("[A-Z2-7]{32}") ? offered : Enrolment.newSecondFactor();
        return form.attempt(
                () -> {
                    List<String> parts = form.lines("parts");
                    if (parts.isEmpty() || parts.size() > MOST_PARTS) {
                        form.fault("parts", "give one part from each officer, each on its own line");
                    }
                    invitations.enrol(Enrolments.read(form, secondFactor, clock.instant()), parts);
                    return Redirect.to(Addresses.SIGN_IN).saying("You are enrolled, and can sign in.");
                },
                () -> new Enrol(secondFactor));
    }
}
