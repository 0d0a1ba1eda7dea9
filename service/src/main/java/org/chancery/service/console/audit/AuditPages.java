package org.chancery.service.console.audit;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.audit.AuditRecord;
import org.chancery.service.audit.Trail;
import org.chancery.service.audit.TrailSearch;
import org.chancery.service.checkpoint.Checkpoints;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Csv;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.Upload;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/audit")
class AuditPages {
    private static final List<String> FILTERS = List.of("text", "actor", "action", "from", "until", "records");

    private final TrailSearch trail;
    private final Checkpoints checkpoints;

    AuditPages(TrailSearch trail, Checkpoints checkpoints) {
        this.trail = trail;
        this.checkpoints = checkpoints;
    }

    @Bean
    static Section auditSection() {
        return new Section(
                80,
                "Audit",
                List.of(
                        new Section.Tab("Records", "/console/audit"),
                        new Section.Tab("Chain", "/console/audit/check")));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Reply records(Form form, Paging paging) {
        String query = FILTERS.stream()
                .filter(form::flag)
                .map(name -> name + "=" + Addresses.escaped(form.text(name)))
                .collect(Collectors.joining("&"));
        return form.attempt(
                () -> new AuditTrail(trail.page(search(form), paging), query),
                () -> new AuditTrail(new TrailSearch.Found(new Page<>(List.of(), null), null), query));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/records.csv")
    Download export(Form form) {
        TrailSearch.Search search = search(form);
        Stream<Trail.Entry> entries = trail.all(search);
        return Csv.download(
                "audit.csv",
                List.of("id", "at", "actor", "action", "subject", "details", "sequence"),
                entries.map(AuditPages::row));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/check")
    ChainCheck offerCheck() {
        return new ChainCheck(Optional.empty(), 0);
    }

    @Needs({OFFICER, AUDITOR})
    @PostMapping("/check")
    Reply check(Form form) {
        return form.attempt(
                () -> {
                    List<byte[]> files = form.files("checkpoints").stream()
                            .map(Upload::bytes)
                            .toList();
                    return new ChainCheck(Optional.of(checkpoints.verify(files)), files.size());
                },
                this::offerCheck);
    }

    @Needs({OFFICER, AUDITOR})
    @PostMapping("/checkpoint")
    Download checkpoint() {
        Checkpoints.Checkpoint checkpoint = checkpoints.current();
        return Download.of(
                "checkpoint-" + checkpoint.sequence() + ".der", "application/octet-stream", checkpoint.encoded());
    }

    private static TrailSearch.Search search(Form form) {
        return form.checked(new TrailSearch.Search(
                form.text("text"),
                form.text("actor"),
                form.text("action"),
                form.date("from"),
                form.date("until"),
                form.flag("records")));
    }

    private static List<Object> row(Trail.Entry entry) {
        AuditRecord record = entry.record();
        Object sequence = entry.sequence() == null ? "" : entry.sequence();
        return List.of(
                record.id(),
                record.at(),
                record.actor(),
                record.action(),
                record.subject(),
                record.details(),
                sequence);
    }
}
