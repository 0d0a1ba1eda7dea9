package org.chancery.service.access.web;

import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Enrolment;
import org.chancery.service.access.Invitations;
import org.chancery.service.access.Person;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class EnrolmentRoutes {
    private final Invitations invitations;

    EnrolmentRoutes(Invitations invitations) {
        this.invitations = invitations;
    }

    record Part(String part) {
        @Override
        public String toString() {
            return "Part[secret]";
        }
    }

    record Acceptance(
            @NotNull @Valid Enrolment officer,
            @NotEmpty @Size(max = 20) List<@NotNull String> parts) {
        @Override
        public String toString() {
            return "Acceptance[secret]";
        }
    }

    @Needs(OFFICER)
    @PostMapping("/people/{name}/invitation-part")
    Part draw(Caller.Human officer, @PathVariable String name) {
        return new Part(invitations.draw(name, officer).text());
    }

    /** Part of signing in: the invitation stands in for a role. */
    @Open
    @PostMapping("/enrolments")
    Person enrol(@Valid @RequestBody Acceptance request) {
        return invitations.enrol(request.officer(), request.parts());
    }
}
