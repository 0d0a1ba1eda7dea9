package org.chancery.service.audit.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Instant;
import java.util.Map;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.audit.AuditRecord;
import org.chancery.service.audit.Trail;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/audit")
class AuditRoutes {
    private final Trail trail;

    AuditRoutes(Trail trail) {
        this.trail = trail;
    }

    record EntryView(
            long id,
            Instant at,
            String actor,
            String action,
            String subject,
            Map<String, String> details,
            @Nullable Long sequence) {

        static EntryView of(Trail.Entry entry) {
            AuditRecord record = entry.record();

            return new EntryView(
                    record.id(),
                    record.at(),
                    record.actor(),
                    record.action(),
                    record.subject(),
                    record.detailsByName(),
                    entry.sequence());
        }
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/records")
    Page<EntryView> records(Paging paging) {
        return trail.page(paging).map(EntryView::of);
    }
}
