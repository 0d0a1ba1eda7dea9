package org.chancery.service.report.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.COURIER;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.report.Register;
import org.chancery.service.report.Reports;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Plays(ServiceRole.SIGNER)
class ReportRoutes {
    private final Batches batches;
    private final Reports reports;
    private final Register register;

    ReportRoutes(Batches batches, Reports reports, Register register) {
        this.batches = batches;
        this.reports = reports;
        this.register = register;
    }

    record ReportKey(String fingerprint) {}

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER, COURIER})
    @Takes(Lane.DOWNLOAD)
    @GetMapping("/batches/{id}/report")
    void report(Caller caller, @PathVariable UUID id, HttpServletResponse response) throws IOException {
        Batch batch = batches.get(id, caller);
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setBufferSize(1 << 16);
        reports.write(batch, caller.actor(), response.getOutputStream());
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER, COURIER})
    @GetMapping("/reports/key")
    ReportKey key() {
        return new ReportKey(reports.fingerprint());
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK, SUBMITTER})
    @GetMapping("/register")
    Page<Register.Issuance> lookUp(
            Caller caller,
            @RequestParam(required = false) @Nullable String number,
            @RequestParam(required = false) @Nullable String sodSha256,
            Paging paging) {
        if (number != null && sodSha256 == null) {
            return paging.of(register.byNumber(number, caller));
        }
        if (sodSha256 != null && number == null) {
            return paging.of(register.byDigest(sodSha256, caller));
        }
        throw Problem.invalid("number", "give either this or sodSha256");
    }
}
