package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.COURIER;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;
import static org.springframework.http.MediaType.APPLICATION_NDJSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_OCTET_STREAM_VALUE;

import jakarta.servlet.http.HttpServletRequest;
import java.io.InputStream;
import java.util.HashMap;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.FromRequest;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.intake.ErrorReports;
import org.chancery.service.batch.intake.Format;
import org.chancery.service.batch.intake.Intake;
import org.chancery.service.batch.intake.IntakeOptions;
import org.chancery.service.batch.intake.Preview;
import org.chancery.service.batch.intake.Submission;
import org.chancery.service.batch.intake.Submissions;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.InputStreamResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Plays(ServiceRole.SIGNER)
class IntakeRoutes {
    private static final String ZIP = "application/zip";

    private final Intake intake;
    private final ErrorReports reports;
    private final Submissions submissions;

    IntakeRoutes(Intake intake, ErrorReports reports, Submissions submissions) {
        this.submissions = submissions;
        this.intake = intake;
        this.reports = reports;
    }

    @Bean
    static FromRequest<IntakeOptions> intakeOptionsParameter() {
        return new FromRequest<>(IntakeOptions.class, IntakeRoutes::options);
    }

    private static IntakeOptions options(HttpServletRequest request) {
        var byName = new HashMap<String, String>();
        request.getParameterMap().forEach((name, values) -> {
            if (values.length > 1) {
                throw Problem.invalid(name, "is given twice");
            }
            byName.put(name, values[0]);
        });
        byName.remove("format");
        byName.remove("facility");
        return IntakeOptions.parse(byName);
    }

    @Needs({CLERK, SUBMITTER})
    @PostMapping(path = "/batches/zip", consumes = ZIP)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitZip(
            Caller sender,
            @RequestParam(required = false) @Nullable String facility,
            Creation creation,
            IntakeOptions options,
            InputStream body) {
        return submit(submissions.of(sender, facility, Format.ZIP, options), creation, body);
    }

    @Needs({CLERK, SUBMITTER})
    @PostMapping(path = "/batches/holders", consumes = APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHolders(
            Caller sender,
            @RequestParam(required = false) @Nullable String facility,
            Creation creation,
            IntakeOptions options,
            InputStream body) {
        return submit(submissions.of(sender, facility, Format.HOLDERS, options), creation, body);
    }

    @Needs({CLERK, SUBMITTER})
    @PostMapping(path = "/batches/data-groups", consumes = APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitDataGroups(
            Caller sender,
            @RequestParam(required = false) @Nullable String facility,
            Creation creation,
            IntakeOptions options,
            InputStream body) {
        return submit(submissions.of(sender, facility, Format.DATA_GROUPS, options), creation, body);
    }

    @Needs({CLERK, SUBMITTER})
    @PostMapping(path = "/batches/hashes", consumes = APPLICATION_NDJSON_VALUE)
    @ResponseStatus(HttpStatus.ACCEPTED)
    BatchView submitHashes(
            Caller sender,
            @RequestParam(required = false) @Nullable String facility,
            Creation creation,
            IntakeOptions options,
            InputStream body) {
        return submit(submissions.of(sender, facility, Format.HASHES, options), creation, body);
    }

    @Needs({CLERK, SUBMITTER})
    @PostMapping(
            path = "/batch-checks",
            consumes = {APPLICATION_OCTET_STREAM_VALUE, ZIP, APPLICATION_NDJSON_VALUE})
    Preview check(
            Caller sender,
            @RequestParam(required = false) @Nullable String facility,
            @RequestParam Format format,
            IntakeOptions options,
            InputStream body) {
        return intake.check(submissions.of(sender, facility, format, options), body);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER, COURIER})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/batch-checks/{id}/errors")
    ResponseEntity<InputStreamResource> errors(Caller caller, @PathVariable UUID id) {
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, "text/csv;charset=UTF-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=errors.csv")
                .body(new InputStreamResource(reports.csv(id, caller)));
    }

    private BatchView submit(Submission submission, Creation creation, InputStream body) {
        return BatchView.of(intake.submit(submission, creation, body, _ -> {}));
    }
}
