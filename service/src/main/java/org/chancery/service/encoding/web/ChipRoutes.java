package org.chancery.service.encoding.web;

import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.batch.Batches;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Chips;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Fates;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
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
class ChipRoutes {
    private final Chips chips;
    private final Fates fates;
    private final Batches batches;

    ChipRoutes(Chips chips, Fates fates, Batches batches) {
        this.chips = chips;
        this.fates = fates;
        this.batches = batches;
    }

    record Rejection(@NotBlank @Size(max = 500) String reason) {}

    record Progress(
            int waiting,
            int halted,
            int writing,
            int inDoubt,
            int spoiled,
            int destroyed,
            int encoded,
            int unverified,
            int remade,
            int voided,
            int cancelled,
            int purged) {

        static Progress of(Map<Fate, Integer> counts) {
            return new Progress(
                    counts.getOrDefault(Fate.WAITING, 0),
                    counts.getOrDefault(Fate.HALTED, 0),
                    counts.getOrDefault(Fate.WRITING, 0),
                    counts.getOrDefault(Fate.IN_DOUBT, 0),
                    counts.getOrDefault(Fate.SPOILED, 0),
                    counts.getOrDefault(Fate.DESTROYED, 0),
                    counts.getOrDefault(Fate.ENCODED, 0),
                    counts.getOrDefault(Fate.UNVERIFIED, 0),
                    counts.getOrDefault(Fate.REMADE, 0),
                    counts.getOrDefault(Fate.VOID, 0),
                    counts.getOrDefault(Fate.CANCELLED, 0),
                    counts.getOrDefault(Fate.PURGED, 0));
        }
    }

    @Needs(AGENT)
    @PostMapping("/chips")
    @ResponseStatus(HttpStatus.CREATED)
    Chip begin(Caller.Machine agent, Creation creation, @Valid @RequestBody Chips.Attempt request) {
        return chips.begin(creation.id(request), request, agent);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping("/chips")
    Page<Chip> outstanding(Caller caller, Paging paging) {
        return chips.outstanding(paging, caller);
    }

    @Needs(AGENT)
    @PutMapping("/chips/{id}/outcome")
    Chip report(Caller.Machine agent, @PathVariable UUID id, @Valid @RequestBody Chips.Outcome request) {
        return chips.report(id, request, agent);
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/chips/{id}/rejection")
    Chip reject(Caller.Human inspector, @PathVariable UUID id, @Valid @RequestBody Rejection request) {
        return chips.reject(id, request.reason(), inspector);
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/chips/{id}/destruction")
    Chip recordDestroyed(Caller.Human witness, @PathVariable UUID id) {
        return chips.recordDestroyed(id, witness);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping("/batches/{id}")
    Progress progress(Caller caller, @PathVariable UUID id) {
        return Progress.of(fates.count(batches.get(id, caller).id()));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping("/batches/{id}/chips")
    Page<Chip> chips(Caller caller, @PathVariable UUID id, Paging paging) {
        return chips.page(batches.get(id, caller), paging);
    }
}
