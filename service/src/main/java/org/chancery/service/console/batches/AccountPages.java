package org.chancery.service.console.batches;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.console.Csv;
import org.chancery.service.console.Download;
import org.chancery.service.console.Text;
import org.chancery.service.encoding.Chips;
import org.chancery.service.encoding.Fates;
import org.chancery.service.encoding.Remakes;
import org.chancery.service.encoding.Spoils;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.report.Reports;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

/** The accounts of one batch. */
@Controller
@RequestMapping(Naming.BATCHES + "/{id}")
@Plays(ServiceRole.SIGNER)
class AccountPages {
    private static final int EXPORTED_AT_ONCE = 2000;

    private final Batches batches;
    private final Fates fates;
    private final Chips chips;
    private final Spoils spoils;
    private final Remakes remakes;
    private final Reports reports;

    AccountPages(Batches batches, Fates fates, Chips chips, Spoils spoils, Remakes remakes, Reports reports) {
        this.batches = batches;
        this.fates = fates;
        this.chips = chips;
        this.spoils = spoils;
        this.remakes = remakes;
        this.reports = reports;
    }

    /** The key is the place in the batch. */
    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/documents")
    BatchDocuments documents(Caller person, @PathVariable UUID id, Paging paging) {
        Batch batch = batches.get(id, person);
        int after = Math.clamp(paging.afterNumber(), 0, batch.documents());
        int last = after + paging.limit();
        String next = last < batch.documents() ? String.valueOf(last) : null;
        return new BatchDocuments(batch, new Page<>(fates.of(id, after, paging.limit()), next));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/chips")
    BatchChips chips(Caller person, @PathVariable UUID id, Paging paging) {
        Batch batch = batches.get(id, person);
        return new BatchChips(batch, spoils.byEncoder(batch), chips.lost(batch, paging));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/remakes")
    BatchRemakes remakes(Caller person, @PathVariable UUID id, Paging paging) {
        Batch batch = batches.get(id, person);
        return new BatchRemakes(batch, remakes.page(batch, paging));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/report")
    Reconciliation reconciliation(Caller person, @PathVariable UUID id) {
        return new Reconciliation(
                batches.get(id, person), fates.count(id), fates.isDisputed(id), reports.fingerprint());
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/report/signed")
    Download report(Caller person, @PathVariable UUID id) {
        Batch batch = batches.get(id, person);
        return new Download(
                id + ".report", MediaType.APPLICATION_NDJSON_VALUE, out -> reports.write(batch, person.actor(), out));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/documents.csv")
    Download sheet(Caller person, @PathVariable UUID id) {
        Batch batch = batches.get(id, person);
        Stream<Fates.Entry> entries = IntStream.iterate(
                        0, after -> after < batch.documents(), after -> after + EXPORTED_AT_ONCE)
                .boxed()
                .flatMap(after -> fates.of(id, after, EXPORTED_AT_ONCE).stream());
        return Csv.download(
                id + ".csv",
                List.of(
                        "position",
                        "document_number",
                        "document_code",
                        "fate",
                        "chips_lost",
                        "document",
                        "replaces",
                        "replaced_by"),
                entries.map(AccountPages::row));
    }

    private static List<Object> row(Fates.Entry entry) {
        return List.of(
                entry.position(),
                Text.plain(entry.documentNumber()),
                entry.documentCode(),
                entry.fate(),
                entry.chipsLost(),
                entry.document(),
                Text.plain(entry.replaces()),
                Text.plain(entry.replacedBy()));
    }
}
