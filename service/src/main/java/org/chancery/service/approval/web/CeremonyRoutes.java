package org.chancery.service.approval.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremonies;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.approval.Executions;
import org.chancery.service.approval.Minutes;
import org.chancery.service.vault.Pins;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/ceremonies")
class CeremonyRoutes {
    private final Ceremonies ceremonies;
    private final Approvals approvals;
    private final Executions executions;
    private final Minutes minutes;

    CeremonyRoutes(Ceremonies ceremonies, Approvals approvals, Executions executions, Minutes minutes) {
        this.ceremonies = ceremonies;
        this.approvals = approvals;
        this.executions = executions;
        this.minutes = minutes;
    }

    record Approval(
            @NotNull String digest, @NotNull @Size(max = 20) String code) {
        @Override
        public String toString() {
            return "Approval[secret]";
        }
    }

    record Execution(@Nullable Map<String, @NotEmpty @Size(max = 256) String> pins) {
        @Override
        public String toString() {
            return "Execution[secret]";
        }
    }

    record Rejection(@NotBlank @Size(max = 500) String reason) {}

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Page<Ceremony> list(Paging paging) {
        return ceremonies.page(paging);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}")
    Ceremony get(@PathVariable UUID id) {
        return ceremonies.get(id);
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/approval")
    Ceremony approve(Caller.Human officer, @PathVariable UUID id, @Valid @RequestBody Approval request) {
        return approvals.approve(id, request.digest(), request.code(), officer);
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/rejection")
    Ceremony reject(Caller.Human officer, @PathVariable UUID id, @Valid @RequestBody Rejection request) {
        return approvals.reject(id, request.reason(), officer);
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/execution")
    Ceremony execute(Caller.Human officer, @PathVariable UUID id, @Valid @RequestBody Execution request) {
        return executions.execute(id, Pins.of(request.pins()), officer.actor());
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/record")
    ResponseEntity<String> record(@PathVariable UUID id) {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8))
                .body(minutes.of(id));
    }
}
