package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.NewSigners;
import org.chancery.service.signer.SignerRequest;
import org.chancery.service.signer.Specification;
import org.chancery.service.signer.Suspensions;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/signer/document-signers")
@Plays(ServiceRole.SIGNER)
class SignerRoutes {
    private final DocumentSigners signers;
    private final NewSigners newSigners;
    private final Suspensions suspensions;
    private final Approvals approvals;
    private final Clock clock;

    SignerRoutes(
            DocumentSigners signers, NewSigners newSigners, Suspensions suspensions, Approvals approvals, Clock clock) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.suspensions = suspensions;
        this.approvals = approvals;
        this.clock = clock;
    }

    record Reason(@NotBlank @Size(max = 500) String reason) {}

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    SignerView create(Caller caller, Creation creation, @Valid @RequestBody SignerRequest request) {
        return view(creation.once(
                request, signers::find, id -> newSigners.create(id, Specification.of(request), caller.actor())));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    Page<SignerView> list(Paging paging) {
        return signers.page(paging).map(this::view);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/{id}")
    SignerView get(Caller caller, @PathVariable UUID id) {
        return view(signers.find(id)
                .filter(ds -> caller.sees(ds.facility()))
                .orElseThrow(() -> Problem.notFound("Document Signer", id)));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/{id}/suspension")
    SignerView suspend(Caller caller, @PathVariable UUID id, @Valid @RequestBody Reason request) {
        return view(suspensions.suspend(id, request.reason(), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/resumption")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony resume(
            Caller.Human officer, Creation creation, @PathVariable UUID id, @Valid @RequestBody Reason request) {
        return approvals.request(
                officer, creation, request, suspensions, () -> new Suspensions.Resumption(id, request.reason()));
    }

    private SignerView view(Ds ds) {
        return SignerView.of(ds, clock.instant());
    }
}
