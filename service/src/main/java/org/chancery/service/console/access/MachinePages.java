package org.chancery.service.console.access;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.UUID;
import org.chancery.service.access.Admissions;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Tokens;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Role;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.signin.ShownOnce;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/access")
class MachinePages {
    private static final String TOKENS = "/console/access/tokens";

    private final Tokens tokens;
    private final Facilities facilities;
    private final Admissions admissions;

    MachinePages(Tokens tokens, Facilities facilities, Admissions admissions) {
        this.tokens = tokens;
        this.facilities = facilities;
        this.admissions = admissions;
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping("/tokens")
    TokenList tokens(Paging paging) {
        return new TokenList(tokens.page(paging), facilities.names());
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/tokens")
    Reply createToken(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new Admissions.NewToken(
                            form.required("name"),
                            form.required("facility"),
                            form.choices("roles", Role.class),
                            form.integer("validDays"),
                            null));
                    return new ShownOnce(
                            "The token " + request.name() + " is made",
                            "Token",
                            admissions
                                    .admit(request, form.creation(caller), caller.actor())
                                    .secret(),
                            "Put it on the machine now. If it is lost, revoke it and make another.",
                            TOKENS);
                },
                () -> tokens(Paging.FIRST));
    }

    @Needs(ADMINISTRATOR)
    @GetMapping("/tokens/certificate")
    CertificateForm certificateForm() {
        return new CertificateForm(facilities.names());
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/tokens/certificate")
    Reply registerCertificate(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new Admissions.NewToken(
                            form.required("name"),
                            form.required("facility"),
                            form.choices("roles", Role.class),
                            form.integer("validDays"),
                            form.file("certificate").bytes()));
                    admissions.admit(request, form.creation(caller), caller.actor());
                    return Redirect.to(TOKENS).saying("The certificate of " + request.name() + " is registered.");
                },
                this::certificateForm);
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/tokens/{id}/revocation")
    Redirect revokeToken(Caller caller, @PathVariable UUID id) {
        tokens.revoke(id, caller.actor());
        return Redirect.to(TOKENS).saying("The token is revoked.");
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping("/facilities")
    FacilityList facilities(Paging paging) {
        return new FacilityList(facilities.page(paging));
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/facilities")
    Reply createFacility(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new Facilities.NewFacility(form.required("name")));
                    form.creation(caller)
                            .once(
                                    request,
                                    facilities::find,
                                    id -> facilities.create(id, request.name(), caller.actor()));
                    return Redirect.to("/console/access/facilities")
                            .saying("The facility " + request.name() + " is added.");
                },
                () -> facilities(Paging.FIRST));
    }
}
