package org.chancery.service.encoding.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.batch.Batches;
import org.chancery.service.document.Document;
import org.chancery.service.encoding.Remake;
import org.chancery.service.encoding.RemakeRequest;
import org.chancery.service.encoding.Remakes;
import org.chancery.service.encoding.Remaking;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/encoding")
@Plays(ServiceRole.SIGNER)
class RemakeRoutes {
    private final Remakes remakes;
    private final Remaking remaking;
    private final Batches batches;

    RemakeRoutes(Remakes remakes, Remaking remaking, Batches batches) {
        this.remakes = remakes;
        this.remaking = remaking;
        this.batches = batches;
    }

    record Voiding(
            @NotBlank @Size(max = 40) String document,
            @Size(max = 2) @Nullable String documentCode) {}

    record Voided(UUID document, String documentNumber) {}

    record SignedAgain(int documents) {}

    @Needs({OFFICER, OPERATOR, SUBMITTER})
    @PostMapping("/remakes")
    @ResponseStatus(HttpStatus.CREATED)
    Remake remake(Caller caller, Creation creation, @Valid @RequestBody RemakeRequest request) {
        return creation.once(request.withoutCan(), remakes::find, id -> remaking.remake(id, request, caller));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/voidings")
    Voided giveUp(Caller.Human person, @Valid @RequestBody Voiding request) {
        Document document = remaking.giveUp(request.document(), request.documentCode(), person);
        return new Voided(document.id(), Objects.requireNonNull(document.number()));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping("/batches/{id}/remakes")
    Page<Remake> list(Caller caller, @PathVariable UUID id, Paging paging) {
        return remakes.page(batches.get(id, caller), paging);
    }

    @Needs({OFFICER, OPERATOR, SUBMITTER})
    @PostMapping("/batches/{id}/remakes")
    SignedAgain signAgain(Caller caller, @PathVariable UUID id) {
        return new SignedAgain(remaking.signAgain(batches.get(id, caller), caller));
    }
}
