package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.csca.ActivationCeremony;
import org.chancery.service.csca.Rollovers;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/csca/keys/{id}")
@Plays(ServiceRole.CSCA)
class RolloverRoutes {
    private final Rollovers rollovers;
    private final ActivationCeremony activation;
    private final Approvals approvals;

    RolloverRoutes(Rollovers rollovers, ActivationCeremony activation, Approvals approvals) {
        this.rollovers = rollovers;
        this.activation = activation;
        this.approvals = approvals;
    }

    record Note(@NotBlank @Size(max = 500) String note) {}

    record Activating(@Nullable Boolean early) {}

    @Needs(OFFICER)
    @PostMapping("/backup")
    KeyView confirmBackup(Caller caller, @PathVariable UUID id, @Valid @RequestBody Note request) {
        return KeyView.of(rollovers.confirmBackup(id, request.note(), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/notice")
    KeyView recordNotice(Caller caller, @PathVariable UUID id, @Valid @RequestBody Note request) {
        return KeyView.of(rollovers.recordNotice(id, request.note(), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/abandonment")
    KeyView abandon(Caller caller, @PathVariable UUID id, @Valid @RequestBody Note request) {
        return KeyView.of(rollovers.abandon(id, request.note(), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/activation")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony activate(
            Caller.Human officer, Creation creation, @PathVariable UUID id, @Valid @RequestBody Activating request) {
        var plan = new ActivationCeremony.Plan(id, Objects.requireNonNullElse(request.early(), false));
        return approvals.request(officer, creation, request, activation, () -> plan);
    }
}
