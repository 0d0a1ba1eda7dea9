package org.chancery.service.console.pkd;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Takes;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.ImportPreviews;
import org.chancery.service.store.ImportReport;
import org.chancery.service.store.Imports;
import org.chancery.service.store.Spool;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/imports")
@Plays(ServiceRole.PKD)
class ImportPages {
    private static final String PATH = "/console/pkd/imports";

    private final Imports imports;
    private final ImportPreviews previews;
    private final Catalogue catalogue;

    ImportPages(Imports imports, ImportPreviews previews, Catalogue catalogue) {
        this.imports = imports;
        this.previews = previews;
        this.catalogue = catalogue;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping
    ImportList list(Paging paging) {
        return new ImportList(imports.newest(paging));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping
    Reply offer(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var offered = new ArrayList<UUID>();
                    form.stream("file", (name, content) -> offered.add(offer(name, content, caller)));
                    return Redirect.to(PATH + "/previews/" + offered.getFirst());
                },
                () -> list(Paging.FIRST));
    }

    @Needs({OFFICER, OPERATOR})
    @GetMapping("/previews/{id}")
    ImportPreview preview(@PathVariable UUID id) {
        return new ImportPreview(previews.get(id));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/previews/{id}/import")
    @Takes(Lane.SURVEY)
    Redirect accept(Caller caller, @PathVariable UUID id) throws IOException {
        ImportReport report = previews.accept(id, caller.actor());
        boolean repeated = report.outcome() == ImportReport.Outcome.REPEATED;
        return Redirect.to(PATH + "/" + report.id())
                .saying(repeated ? "This file had been imported already." : "The file is imported.");
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/previews/{id}/discard")
    Redirect discard(@PathVariable UUID id) {
        previews.discard(id);
        return Redirect.to(PATH).saying("The file is discarded. Nothing was imported.");
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/{id}")
    ImportDetail show(@PathVariable UUID id) {
        ImportReport report = imports.get(id);
        return new ImportDetail(
                report,
                report.lists().stream()
                        .flatMap(list -> catalogue.list(list.fingerprint()).stream())
                        .toList());
    }

    private UUID offer(String name, InputStream content, Caller caller) {
        try (Spool file = Spool.of(content, name)) {
            return previews.offer(file, caller.actor()).id();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
