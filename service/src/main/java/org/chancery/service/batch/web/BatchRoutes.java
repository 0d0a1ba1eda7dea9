package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.SUBMITTER;

import java.io.InputStream;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Intake;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/batches")
@Plays(ServiceRole.SIGNER)
class BatchRoutes {
    private final Intake intake;

    BatchRoutes(Intake intake) {
        this.intake = intake;
    }

    @Needs(SUBMITTER)
    @PostMapping(path = "/holders", consumes = MediaType.APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHolders(Caller.Machine sender, Creation creation, InputStream body) {

        return BatchView.of(intake.submit(sender, creation, Batch.Kind.HOLDERS, body));
    }

    @Needs(SUBMITTER)
    @PostMapping(path = "/hashes", consumes = MediaType.APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHashes(Caller.Machine sender, Creation creation, InputStream body) {

        return BatchView.of(intake.submit(sender, creation, Batch.Kind.HASHES, body));
    }
}
