package org.chancery.service.checkpoint.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Takes;
import org.chancery.service.audit.Trail;
import org.chancery.service.checkpoint.Checkpoints;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/audit")
class CheckpointRoutes {
    private final Checkpoints checkpoints;

    CheckpointRoutes(Checkpoints checkpoints) {
        this.checkpoints = checkpoints;
    }

    record Exported(@NotNull @Size(max = 1000) List<byte @NotNull []> checkpoints) {}

    @Needs({OFFICER, AUDITOR})
    @PostMapping("/checkpoints")
    Checkpoints.Checkpoint current() {
        return checkpoints.current();
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/checkpoints")
    Page<Checkpoints.Checkpoint> list(Paging paging) {
        return checkpoints.page(paging);
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @PostMapping("/verification")
    Trail.Verification verify(@Valid @RequestBody Exported request) {
        return checkpoints.verify(request.checkpoints());
    }
}
