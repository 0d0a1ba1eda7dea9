package org.chancery.service.console.access;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Admissions;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Invitations;
import org.chancery.service.access.People;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.signin.ShownOnce;
import org.chancery.service.governance.OfficerCeremony;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/access")
class PeoplePages {
    private static final String PEOPLE = "/console/access/people";

    private final People people;
    private final Admissions admissions;
    private final Invitations invitations;
    private final OfficerCeremony ceremony;
    private final Approvals approvals;

    PeoplePages(
            People people,
            Admissions admissions,
            Invitations invitations,
            OfficerCeremony ceremony,
            Approvals approvals) {
        this.people = people;
        this.admissions = admissions;
        this.invitations = invitations;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    @Bean
    static Section accessSection() {
        return new Section(
                90,
                "Access",
                List.of(
                        new Section.Tab("People", PEOPLE),
                        new Section.Tab("API tokens", "/console/access/tokens"),
                        new Section.Tab("Facilities", "/console/access/facilities"),
                        new Section.Tab("Agents", "/console/access/agents"),
                        new Section.Tab("Policy", "/console/access/policy")));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping("/people")
    PeopleList list(Paging paging) {
        return new PeopleList(people.page(paging));
    }

    @Needs({OFFICER, ADMINISTRATOR})
    @GetMapping("/people/new")
    PersonForm offer() {
        return new PersonForm();
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/people/new")
    Reply create(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(
                            new Admissions.NewPerson(form.required("name"), form.choices("roles", Role.class)));
                    return new ShownOnce(
                            request.name() + " can now sign in",
                            "First password",
                            admissions
                                    .admit(request, form.creation(caller), caller.actor())
                                    .password(),
                            "Hand it over in person, and ask them to change it.",
                            PEOPLE);
                },
                PersonForm::new);
    }

    @Needs(OFFICER)
    @PostMapping("/people/new/officer")
    Reply grant(Caller.Human officer, Form form) {
        return form.attempt(
                () -> Problem.within(
                        "officer",
                        () -> request(officer, form, OfficerCeremony.Action.GRANT, form.text("officer.name"))),
                PersonForm::new);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping("/people/{id}")
    PersonDetail show(@PathVariable UUID id) {
        return new PersonDetail(people.find(id).orElseThrow(() -> Problem.notFound("person", id)));
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/people/{id}/disabling")
    Reply disable(Caller caller, @PathVariable UUID id, Form form) {
        PersonDetail detail = show(id);
        return form.attempt(
                () -> {
                    form.confirm("confirmed");
                    people.disable(detail.person().name(), caller.actor());
                    return Redirect.to(PEOPLE).saying("The account is disabled.");
                },
                () -> detail);
    }

    @Needs(OFFICER)
    @PostMapping("/people/{id}/officer")
    Reply changeOfficer(Caller.Human officer, @PathVariable UUID id, Form form) {
        PersonDetail detail = show(id);
        return form.attempt(
                () -> request(
                        officer,
                        form,
                        form.choice("action", OfficerCeremony.Action.class),
                        detail.person().name()),
                () -> detail);
    }

    @Needs(OFFICER)
    @PostMapping("/people/{id}/invitation")
    Reply drawInvitation(Caller.Human officer, @PathVariable UUID id, Form form) {
        PersonDetail detail = show(id);
        String name = detail.person().name();
        return form.attempt(
                () -> new ShownOnce(
                        "Your part of the invitation",
                        "Part for " + name,
                        invitations.draw(name, officer).text(),
                        "Give it to " + name + " and to nobody else. They enrol from the sign-in page.",
                        PEOPLE),
                () -> detail);
    }

    private Redirect request(Caller.Human officer, Form form, OfficerCeremony.Action action, String name) {
        var plan = form.checked(new OfficerCeremony.Plan(action, name));
        return Addresses.requested(approvals.request(officer, form.creation(officer), plan, ceremony, () -> plan));
    }
}
