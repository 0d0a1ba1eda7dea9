package org.chancery.service.store.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.IMPORTER;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.chancery.icao.internal.anchoring.Difference;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.api.Words;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Countries;
import org.chancery.service.store.CrlSummary;
import org.chancery.service.store.Diffs;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.ImportReport;
import org.chancery.service.store.Imports;
import org.chancery.service.store.ListSummary;
import org.chancery.service.store.Spool;
import org.chancery.service.store.Store;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/store")
@Plays(ServiceRole.PKD)
class StoreRoutes {
    private static final int MOST_DAYS = 36_500;

    private final Imports imports;
    private final Store store;
    private final Diffs diffs;

    StoreRoutes(Imports imports, Store store, Diffs diffs) {
        this.imports = imports;
        this.store = store;
        this.diffs = diffs;
    }

    record CertificateSummary(
            String fingerprint,
            String kind,
            String country,
            String subject,
            String issuer,
            String serial,
            String key,
            Instant notBefore,
            Instant notAfter,
            boolean trusted,
            boolean revoked,
            boolean own,
            List<String> findings) {
        static CertificateSummary of(HeldCertificate held) {
            Certificate certificate = held.certificate();
            return new CertificateSummary(
                    certificate.fingerprint(),
                    Words.of(held.kind()),
                    held.country(),
                    certificate.subject().toString(),
                    certificate.issuer().toString(),
                    certificate.serial().toString(16),
                    certificate.key().description(),
                    certificate.validity().notBefore(),
                    certificate.validity().notAfter(),
                    held.trusted(),
                    held.revoked(),
                    held.own() != null,
                    held.findings());
        }
    }

    /** The file's digest makes a repeat harmless, so it needs no idempotency key. */
    @Needs({OFFICER, OPERATOR, IMPORTER})
    @PostMapping("/imports")
    ImportReport importFile(
            Caller caller,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(defaultValue = "false") boolean dryRun,
            InputStream body)
            throws IOException {
        try (Spool file = Spool.of(body, name)) {
            return imports.take(file, caller.actor(), _ -> !dryRun);
        }
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/imports")
    Page<ImportReport> imports(Paging paging) {
        return imports.page(paging);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/certificates")
    Page<CertificateSummary> certificates(@RequestParam(required = false) @Nullable String country, Paging paging) {
        return store.page(Countries.filter(country), paging).map(CertificateSummary::of);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/crls")
    Page<CrlSummary> crls(@RequestParam(required = false) @Nullable String country, Paging paging) {
        return store.crlSummaries(Countries.filter(country), paging);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/lists")
    Page<ListSummary> lists(Paging paging) {
        return store.listSummaries(paging);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/objects/{fingerprint}")
    ResponseEntity<byte[]> object(@PathVariable String fingerprint) {
        String plain = Fingerprints.typed("fingerprint", fingerprint);
        byte[] encoded = store.encoded(plain).orElseThrow(() -> Problem.notFound("object with the fingerprint", plain));
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .body(encoded);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping("/diff")
    Difference diff(
            @RequestParam(defaultValue = Diffs.STORE) String from,
            @RequestParam(defaultValue = Diffs.STORE) String to,
            @RequestParam(required = false) @Nullable Integer days) {
        return diffs.between(from, to, horizon(days));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @PostMapping("/diff")
    Difference diffToFile(
            @RequestParam(defaultValue = Diffs.STORE) String from,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(required = false) @Nullable Integer days,
            InputStream body)
            throws IOException {
        try (Spool file = Spool.of(body, name)) {
            return diffs.between(from, file, horizon(days));
        }
    }

    private static Duration horizon(@Nullable Integer days) {
        if (days != null && (days < 0 || days > MOST_DAYS)) {
            throw Problem.invalid("days", "must be from 0 to " + MOST_DAYS);
        }
        return days == null ? Diffs.USUAL_HORIZON : Duration.ofDays(days);
    }
}
