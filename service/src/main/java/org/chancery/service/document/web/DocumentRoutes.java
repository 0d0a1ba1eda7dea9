package org.chancery.service.document.web;

import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import java.time.Clock;
import java.time.LocalDate;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.document.HashedDocument;
import org.chancery.service.document.SecurityObjects;
import org.chancery.service.document.SignedDocument;
import org.chancery.service.document.SingleSigning;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signing;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/documents")
@Plays(ServiceRole.SIGNER)
class DocumentRoutes {
    private final SingleSigning signing;
    private final SecurityObjects securityObjects;
    private final Signing shifts;
    private final Clock clock;

    DocumentRoutes(SingleSigning signing, SecurityObjects securityObjects, Signing shifts, Clock clock) {
        this.shifts = shifts;
        this.signing = signing;
        this.securityObjects = securityObjects;
        this.clock = clock;
    }

    @Needs(SUBMITTER)
    @Takes(Lane.SIGNATURE)
    @PostMapping
    SignedDocument sign(Caller.Machine caller, Creation creation, @Valid @RequestBody HashedDocument request) {

        Shift shift = shifts.shift(caller.facility());
        return signing.sign(shift, request.toDocument(creation.id(request), LocalDate.now(clock), shift), caller);
    }

    @Needs(SUBMITTER)
    @GetMapping("/{id}")
    SignedDocument get(Caller.Machine caller, @PathVariable UUID id) {
        return securityObjects.find(caller.facility(), id).orElseThrow(() -> Problem.notFound("signed document", id));
    }
}
