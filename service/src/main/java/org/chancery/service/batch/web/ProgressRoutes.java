package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.COURIER;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.Priority;
import org.chancery.service.batch.Results;
import org.chancery.service.batch.Steering;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/batches")
@Plays(ServiceRole.SIGNER)
class ProgressRoutes {
    private final Batches batches;
    private final Steering steering;
    private final Results results;

    ProgressRoutes(Batches batches, Steering steering, Results results) {
        this.batches = batches;
        this.steering = steering;
        this.results = results;
    }

    record NewPriority(@NotNull Priority priority) {}

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping
    Page<BatchView> list(Caller caller, Paging paging) {
        return batches.page(paging, caller).map(BatchView::of);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER, COURIER})
    @GetMapping("/{id}")
    BatchView get(Caller caller, @PathVariable UUID id) {
        return BatchView.of(batches.get(id, caller));
    }

    @Needs({OFFICER, OPERATOR, CLERK, SUBMITTER})
    @PostMapping("/{id}/pause")
    BatchView pause(Caller caller, @PathVariable UUID id) {
        return BatchView.of(steering.pause(id, caller));
    }

    @Needs({OFFICER, OPERATOR, CLERK, SUBMITTER})
    @PostMapping("/{id}/resume")
    BatchView resume(Caller caller, @PathVariable UUID id) {
        return BatchView.of(steering.resume(id, caller));
    }

    @Needs({OFFICER, OPERATOR, CLERK, SUBMITTER})
    @PostMapping("/{id}/cancel")
    BatchView cancel(Caller caller, @PathVariable UUID id) {
        return BatchView.of(steering.cancel(id, caller));
    }

    @Needs({OFFICER, OPERATOR, CLERK, SUBMITTER})
    @PutMapping("/{id}/priority")
    BatchView prioritize(Caller caller, @PathVariable UUID id, @Valid @RequestBody NewPriority request) {
        return BatchView.of(steering.prioritize(id, request.priority(), caller));
    }

    @Needs(SUBMITTER)
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/{id}/results")
    void results(
            Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "0") int after,
            @RequestParam(defaultValue = "false") boolean files,
            HttpServletResponse response)
            throws IOException {
        Batch batch = batches.get(id, caller);
        if (after < 0) {
            throw Problem.invalid("after", "must be 0, or the position of the last result that arrived");
        }
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setBufferSize(1 << 16);
        results.write(batch, after, files, caller.actor(), response.getOutputStream());
    }
}
