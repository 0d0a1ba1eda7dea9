package org.chancery.service.console.batches;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.Secrecy;
import org.chancery.service.batch.intake.ErrorReports;
import org.chancery.service.batch.intake.Format;
import org.chancery.service.batch.intake.Intake;
import org.chancery.service.batch.intake.IntakeOptions;
import org.chancery.service.batch.intake.Preview;
import org.chancery.service.batch.intake.Submission;
import org.chancery.service.batch.intake.Submissions;
import org.chancery.service.batch.intake.Ticket;
import org.chancery.service.batch.intake.Uploads;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(Naming.BATCHES)
@Plays(ServiceRole.SIGNER)
class UploadPages {
    private final Intake intake;
    private final Submissions submissions;
    private final Uploads uploads;
    private final ErrorReports errors;
    private final Batches batches;
    private final Facilities facilities;
    private final Secrecy secrecy;

    UploadPages(
            Intake intake,
            Submissions submissions,
            Uploads uploads,
            ErrorReports errors,
            Batches batches,
            Facilities facilities,
            Secrecy secrecy) {
        this.intake = intake;
        this.submissions = submissions;
        this.uploads = uploads;
        this.errors = errors;
        this.batches = batches;
        this.facilities = facilities;
        this.secrecy = secrecy;
    }

    /** What is done with a batch's bytes. */
    private interface Reading<T> {
        T of(Submission submission, InputStream body);
    }

    @Needs(CLERK)
    @GetMapping("/new")
    BatchUpload offer() {
        return new BatchUpload(openFacilities(), ChosenFiles.NONE, Optional.empty(), Map.of());
    }

    /** The files are taken before any field is judged, so that a refused form keeps them too. */
    @Needs(CLERK)
    @PostMapping("/new")
    Reply check(Caller.Human clerk, Form form) {
        ChosenFiles files = ChosenFiles.arrivingIn(form, uploads, clerk);
        return form.attempt(
                () -> screen(form, files, Optional.of(read(form, files, clerk, intake::check))),
                () -> screen(form, files, Optional.empty()));
    }

    @Needs(CLERK)
    @Takes(Lane.UPLOAD)
    @PostMapping("/new/sending")
    Reply send(Caller.Human clerk, Form form) {
        ChosenFiles files = ChosenFiles.keptIn(form);
        return form.attempt(
                () -> Redirect.to(Naming.batch(submit(form, files, clerk).id()))
                        .saying("The batch is stored, and will be signed."),
                () -> screen(form, files, Optional.empty()));
    }

    @Needs(CLERK)
    @PostMapping("/new/discarding")
    Redirect discard(Caller.Human clerk) {
        uploads.keepOnly(List.of(), clerk);
        return Redirect.to(Naming.BATCHES + "/new").saying("The files are discarded.");
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/checks/{id}/errors.csv")
    Download errors(Caller person, @PathVariable UUID id) {
        return new Download("errors.csv", "text/csv;charset=UTF-8", errors.csv(id, person)::transferTo);
    }

    /** The batch takes the id of its upload, so a form that is sent twice finds the first batch though the files are gone. */
    private Batch submit(Form form, ChosenFiles files, Caller.Human clerk) {
        Ticket file = files.file().orElseThrow(() -> Problem.invalid("file", "must be chosen"));
        Creation creation = _ -> file.id();
        Reading<Batch> storing = (submission, body) ->
                intake.submit(submission, creation, body, _ -> uploads.keepOnly(List.of(), clerk));
        return creation.once(file, batches::find, _ -> read(form, files, clerk, storing));
    }

    private <T> T read(Form form, ChosenFiles files, Caller.Human clerk, Reading<T> reading) {
        String facility = form.required("facility");
        if (files.file().isEmpty()) {
            form.fault("file", "must be chosen");
        }
        form.check();
        Submission submission = submissions.of(
                clerk,
                facility,
                form.choice("format", Format.class),
                IntakeOptions.parse(given(form, IntakeOptions.NAMES)));
        try (InputStream body = files.body(submission.format(), uploads, clerk)) {
            return reading.of(submission, body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (Problem problem) {
            Problem.Body told = problem.body();
            throw new Problem(HttpStatus.valueOf(told.status()), BatchUpload.worded(told.detail()), problem.faults());
        }
    }

    private BatchUpload screen(Form form, ChosenFiles files, Optional<Preview> preview) {
        Map<String, String> fields = given(form, IntakeOptions.NAMES);
        fields.putAll(given(form, List.of("facility", "format")));
        return new BatchUpload(openFacilities(), files, preview, fields);
    }

    private static Map<String, String> given(Form form, List<String> names) {
        var given = new TreeMap<String, String>();
        names.stream().filter(form::flag).forEach(name -> given.put(name, form.text(name)));
        return given;
    }

    private List<String> openFacilities() {
        return Paging.all(Paging.FIRST.limit(), facilities::page)
                .filter(facility -> !secrecy.isSealedOnly(facility))
                .map(Facility::name)
                .sorted()
                .toList();
    }
}
