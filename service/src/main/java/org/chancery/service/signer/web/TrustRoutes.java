package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.Anchors;
import org.chancery.service.signer.ImportCeremony;
import org.chancery.service.signer.ImportPlans;
import org.chancery.service.signer.ImportRequest;
import org.chancery.service.signer.SignerInbox;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/signer")
@Plays(ServiceRole.SIGNER)
class TrustRoutes {
    private final Anchors anchors;
    private final SignerInbox inbox;
    private final ImportPlans plans;
    private final ImportCeremony ceremony;
    private final Approvals approvals;

    TrustRoutes(Anchors anchors, SignerInbox inbox, ImportPlans plans, ImportCeremony ceremony, Approvals approvals) {
        this.anchors = anchors;
        this.inbox = inbox;
        this.plans = plans;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record ForeignCrl(@NotNull byte[] crl) {}

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER, AGENT})
    @GetMapping("/trust")
    Anchors.Trust trust() {
        return anchors.trust();
    }

    @Needs(OFFICER)
    @PostMapping("/imports")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony importCertificate(Caller.Human officer, Creation creation, @Valid @RequestBody ImportRequest request) {
        return approvals.request(officer, creation, request, ceremony, () -> plans.settle(request));
    }

    @Needs(OFFICER)
    @PutMapping("/crl")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void importCrl(Caller caller, @Valid @RequestBody ForeignCrl request) {
        inbox.importCrl(request.crl(), caller.actor());
    }
}
