package org.chancery.service.sealing.web;

import static org.chancery.service.api.Role.COURIER;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.web.BatchView;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.sealing.SealedIntake;
import org.chancery.service.sealing.SealedResults;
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
class SealedBatchRoutes {
    private static final String MESSAGE = "application/pgp-encrypted";

    private final Batches batches;
    private final SealedIntake intake;
    private final SealedResults results;

    SealedBatchRoutes(Batches batches, SealedIntake intake, SealedResults results) {
        this.batches = batches;
        this.intake = intake;
        this.results = results;
    }

    @Needs({SUBMITTER, COURIER})
    @PostMapping(
            path = "/sealed",
            consumes = {MESSAGE, MediaType.APPLICATION_OCTET_STREAM_VALUE})
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submit(Caller.Machine courier, Creation creation, InputStream message) throws IOException {
        return BatchView.of(intake.submit(courier, creation, message));
    }

    @Needs({SUBMITTER, COURIER})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/{id}/sealed-results")
    void results(
            Caller courier,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "false") boolean files,
            HttpServletResponse response)
            throws IOException {
        Batch batch = batches.get(id, courier);
        response.setContentType(MESSAGE);
        results.write(batch, files, courier.actor(), response.getOutputStream());
    }
}
