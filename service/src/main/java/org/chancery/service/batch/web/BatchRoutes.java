package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Json;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.Intake;
import org.chancery.service.batch.Results;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/batches")
@Plays(ServiceRole.SIGNER)
class BatchRoutes {
    private final Batches batches;
    private final Intake intake;
    private final Results results;

    BatchRoutes(Batches batches, Intake intake, Results results) {
        this.batches = batches;
        this.intake = intake;
        this.results = results;
    }

    record BatchView(
            UUID id,
            String facility,
            Batch.Kind kind,
            Line line,
            Batch.State state,
            int documents,
            int signed,
            @Nullable String waitingFor,
            Instant receivedAt,
            @Nullable Instant signedAt) {

        static BatchView of(Batch batch) {
            return new BatchView(
                    batch.id(),
                    batch.facility().name(),
                    batch.kind(),
                    batch.line(),
                    batch.state(),
                    batch.documents(),
                    batch.signed(),
                    batch.waitingFor(),
                    batch.receivedAt(),
                    batch.signedAt());
        }
    }

    @Needs(SUBMITTER)
    @PostMapping(path = "/holders", consumes = MediaType.APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHolders(
            Caller.Machine sender,
            Creation creation,
            @RequestParam(required = false) @Nullable Line line,
            InputStream body) {
        return BatchView.of(intake.submit(sender, creation, Batch.Kind.HOLDERS, line, body));
    }

    @Needs(SUBMITTER)
    @PostMapping(path = "/hashes", consumes = MediaType.APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHashes(
            Caller.Machine sender,
            Creation creation,
            @RequestParam(required = false) @Nullable Line line,
            InputStream body) {
        return BatchView.of(intake.submit(sender, creation, Batch.Kind.HASHES, line, body));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping
    Page<BatchView> list(Caller caller, Paging paging) {
        return batches.page(paging, caller).map(BatchView::of);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/{id}")
    BatchView get(Caller caller, @PathVariable UUID id) {
        return BatchView.of(batches.get(id, caller));
    }

    @Needs(SUBMITTER)
    @GetMapping("/{id}/results")
    void results(
            Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "0") int after,
            @RequestParam(defaultValue = "false") boolean files,
            HttpServletResponse response)
            throws InterruptedException {
        Batch batch = batches.get(id, caller);
        if (after < 0) {
            throw Problem.invalid("after", "must be 0, or the position of the last result that arrived");
        }
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setBufferSize(1 << 16);
        results.stream(batch, after, files, caller.actor(), ready -> send(ready, response));
    }

    private static void send(List<Results.Result> ready, HttpServletResponse response) {
        try {
            OutputStream out = response.getOutputStream();
            for (Results.Result result : ready) {
                out.write(Json.MAPPER.writeValueAsBytes(result));
                out.write('\n');
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
