package org.chancery.service.encoding.web;

import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.Batches;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Chips;
import org.chancery.service.encoding.Leases;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/encoding")
@Plays(ServiceRole.SIGNER)
class EncodingRoutes {
    private final Leases leases;
    private final Chips chips;
    private final Batches batches;

    EncodingRoutes(Leases leases, Chips chips, Batches batches) {
        this.leases = leases;
        this.chips = chips;
        this.batches = batches;
    }

    record Claim(@NotNull @Min(1) @Max(100) Integer count) {}

    record Claimed(List<Leases.Lease> leases) {}

    record NewChip(
            @NotNull UUID document,
            @NotNull Integer fence,
            @NotBlank @Size(max = 100) String encoder) {}

    record Outcome(
            @NotNull Chip.State state,
            @Size(max = 500) @Nullable String reason) {}

    @Needs(AGENT)
    @PostMapping("/leases")
    Claimed claim(Caller.Machine agent, Creation creation, @Valid @RequestBody Claim request) {
        // With the token's id, so that two agents of one facility can never share a claim.
        return new Claimed(leases.claim(creation.id(List.of(agent.id(), request)), request.count(), agent));
    }

    @Needs(AGENT)
    @PostMapping("/chips")
    @ResponseStatus(HttpStatus.CREATED)
    Chip begin(Caller.Machine agent, Creation creation, @Valid @RequestBody NewChip request) {
        return chips.begin(creation.id(request), request.document(), request.fence(), request.encoder(), agent);
    }

    @Needs(AGENT)
    @PutMapping("/chips/{id}/outcome")
    Chip report(Caller.Machine agent, @PathVariable UUID id, @Valid @RequestBody Outcome request) {
        if (request.state() != Chip.State.ENCODED && request.state() != Chip.State.SPOILED) {
            throw Problem.invalid("state", "must be encoded or spoiled");
        }
        return chips.report(id, request.state(), request.reason(), agent);
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/chips/{id}/destruction")
    Chip recordDestroyed(Caller.Human witness, @PathVariable UUID id) {
        return chips.recordDestroyed(id, witness);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/batches/{id}")
    Chips.Progress progress(Caller caller, @PathVariable UUID id) {
        return chips.progress(batches.get(id, caller));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/batches/{id}/chips")
    Page<Chip> chips(Caller caller, @PathVariable UUID id, Paging paging) {
        return chips.page(batches.get(id, caller), paging);
    }
}
