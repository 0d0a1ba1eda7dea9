package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.csca.CertificateOrder;
import org.chancery.service.csca.IssuanceCeremony;
import org.chancery.service.csca.Requests;
import org.chancery.service.csca.StandingApprovals;
import org.chancery.service.csca.StandingCeremony;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/requests")
@Plays(ServiceRole.CSCA)
class RequestPages {
    private static final String LIST = "/console/keys/requests";

    private final Requests requests;
    private final IssuanceCeremony issuance;
    private final StandingApprovals standing;
    private final StandingCeremony standingCeremony;
    private final Approvals approvals;

    RequestPages(
            Requests requests,
            IssuanceCeremony issuance,
            StandingApprovals standing,
            StandingCeremony standingCeremony,
            Approvals approvals) {
        this.requests = requests;
        this.issuance = issuance;
        this.standing = standing;
        this.standingCeremony = standingCeremony;
        this.approvals = approvals;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    RequestList list(Paging paging) {
        return new RequestList(paging.of(requests.open()), standing.all());
    }

    @Needs(OFFICER)
    @PostMapping
    Reply certifyAll(Caller.Human officer, Form form) {
        var order = new IssuanceCeremony.Order(null, null, null);
        return form.attempt(
                () -> Addresses.requested(approvals.request(
                        officer, form.creation(officer), order, issuance, () -> issuance.settle(order))),
                () -> list(Paging.FIRST));
    }

    @Needs(OFFICER)
    @GetMapping("/upload")
    CsrForm offerUpload() {
        return new CsrForm();
    }

    @Needs(OFFICER)
    @PostMapping("/upload")
    Reply upload(Caller.Human officer, Form form) {
        return form.attempt(() -> certify(officer, form, null, form.file("csr").bytes()), CsrForm::new);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}")
    RequestDetail show(@PathVariable UUID id) {
        return new RequestDetail(requests.find(id).orElseThrow(() -> Problem.notFound("request", id)));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/certificate")
    Reply certifyOne(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(() -> certify(officer, form, id, null), () -> show(id));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/refusal")
    Redirect decline(Caller caller, @PathVariable UUID id) {
        requests.decline(id, caller.actor());
        return Redirect.to(LIST).saying("The request is declined.");
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/standing-approval")
    Reply approveAllLikeIt(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    var order = form.checked(new StandingCeremony.Order(
                            id, form.requiredInteger("count"), form.requiredInteger("days")));
                    return Addresses.requested(approvals.request(
                            officer,
                            form.creation(officer),
                            order,
                            standingCeremony,
                            () -> standingCeremony.settle(order)));
                },
                () -> show(id));
    }

    @Needs(OFFICER)
    @PostMapping("/standing-approvals/{id}/withdrawal")
    Redirect withdraw(Caller caller, @PathVariable UUID id) {
        standing.withdraw(id, caller.actor());
        return Redirect.to(LIST).saying("The standing approval is withdrawn.");
    }

    private Redirect certify(Caller.Human officer, Form form, @Nullable UUID request, byte @Nullable [] csr) {
        var order = form.checked(new CertificateOrder(
                request,
                csr,
                form.optional("profile", Profile.class),
                form.optional("line", Line.class),
                SignerForm.documentTypes(form),
                form.integer("keyUsageDays"),
                form.integer("documentYears")));
        return Addresses.requested(
                approvals.request(officer, form.creation(officer), order, issuance, () -> issuance.settle(order)));
    }
}
