package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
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
import org.chancery.service.signer.Rotation;
import org.chancery.service.signer.RotationCeremony;
import org.chancery.service.signer.Rotations;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/signer/rotations")
@Plays(ServiceRole.SIGNER)
class RotationRoutes {
    private final Rotations rotations;
    private final RotationCeremony ceremony;
    private final Approvals approvals;

    RotationRoutes(Rotations rotations, RotationCeremony ceremony, Approvals approvals) {
        this.rotations = rotations;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody RotationCeremony.Order request) {

        return Problem.within("signer", () -> approvals.request(officer, creation, request, ceremony, request::plan));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    Page<Rotation> list(Paging paging) {
        return paging.of(rotations.all());
    }

    @Needs(OFFICER)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void stop(Caller caller, @PathVariable UUID id) {
        rotations.stop(id, caller.actor());
    }
}
