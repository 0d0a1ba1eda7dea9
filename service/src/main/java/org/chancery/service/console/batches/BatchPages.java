package org.chancery.service.console.batches;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.Priority;
import org.chancery.service.batch.Steering;
import org.chancery.service.batch.intake.ErrorReports;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.Text;
import org.chancery.service.encoding.Headways;
import org.chancery.service.encoding.Remaking;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(Naming.BATCHES)
@Plays(ServiceRole.SIGNER)
class BatchPages {
    // Of a hundred documents each. The page offers more for as long as any are left.
    private static final int ROUNDS_AT_ONCE = 10;

    private final Batches batches;
    private final Headways headways;
    private final Steering steering;
    private final Remaking remaking;
    private final ErrorReports errors;

    BatchPages(Batches batches, Headways headways, Steering steering, Remaking remaking, ErrorReports errors) {
        this.batches = batches;
        this.headways = headways;
        this.steering = steering;
        this.remaking = remaking;
        this.errors = errors;
    }

    @Bean
    static Section batchesSection() {
        return Section.of(50, "Batches", Naming.BATCHES);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping
    BatchList list(Paging paging) {
        Page<Batch> page = batches.newest(paging);
        return new BatchList(page, headways.withOpenDocuments(page.items()));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/{id}")
    BatchProgress progress(Caller person, @PathVariable UUID id) {
        Batch batch = batches.get(id, person);
        return new BatchProgress(headways.of(batch), batch.skipped() > 0 && errors.isKept(id));
    }

    @Needs({OFFICER, OPERATOR, CLERK})
    @PostMapping("/{id}/pause")
    Reply pause(Caller person, @PathVariable UUID id, Form form) {
        return order(person, id, form, () -> {
            steering.pause(id, person);
            return "The batch is paused. What was under way is finished.";
        });
    }

    @Needs({OFFICER, OPERATOR, CLERK})
    @PostMapping("/{id}/resume")
    Reply resume(Caller person, @PathVariable UUID id, Form form) {
        return order(person, id, form, () -> {
            steering.resume(id, person);
            return "The batch goes on.";
        });
    }

    @Needs({OFFICER, OPERATOR, CLERK})
    @PostMapping("/{id}/priority")
    Reply prioritize(Caller person, @PathVariable UUID id, Form form) {
        return order(person, id, form, () -> {
            Batch batch = steering.prioritize(id, form.choice("priority", Priority.class), person);
            return "The batch's priority is " + batch.priority() + ".";
        });
    }

    @Needs({OFFICER, OPERATOR, CLERK})
    @PostMapping("/{id}/cancel")
    Reply cancel(Caller person, @PathVariable UUID id, Form form) {
        return order(person, id, form, () -> {
            form.confirm("confirmed");
            steering.cancel(id, person);
            return "The batch is cancelled.";
        });
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/{id}/remakes")
    Reply signAgain(Caller person, @PathVariable UUID id, Form form) {
        return order(person, id, form, () -> {
            Batch batch = batches.get(id, person);
            int signed = IntStream.generate(() -> remaking.signAgain(batch, person))
                    .limit(ROUNDS_AT_ONCE)
                    .takeWhile(count -> count > 0)
                    .sum();
            return signed == 0
                    ? "No unwritten document has a revoked signer. A suspended signer is resumed under Keys."
                    : "Signed again: " + Text.count(signed, "document") + ".";
        });
    }

    /** The act says what it did. */
    private Reply order(Caller person, UUID id, Form form, Supplier<String> act) {
        return form.attempt(() -> Redirect.to(Naming.batch(id)).saying(act.get()), () -> progress(person, id));
    }
}
