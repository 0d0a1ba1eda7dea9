package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import java.time.Instant;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.csca.CertificateCeremony;
import org.chancery.service.csca.CertificateOrder;
import org.chancery.service.csca.CertificatePlans;
import org.chancery.service.csca.Certificates;
import org.chancery.service.csca.Requests;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/csca")
@Plays(ServiceRole.CSCA)
class CertificateRoutes {
    private final Requests requests;
    private final Certificates certificates;
    private final CertificatePlans plans;
    private final CertificateCeremony ceremony;
    private final Approvals approvals;

    CertificateRoutes(
            Requests requests,
            Certificates certificates,
            CertificatePlans plans,
            CertificateCeremony ceremony,
            Approvals approvals) {
        this.requests = requests;
        this.certificates = certificates;
        this.plans = plans;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record RequestView(
            UUID id,
            Profile profile,
            String subject,
            Instant receivedAt,
            @Nullable UUID certificate) {
        static RequestView of(Requests.Received request) {
            return new RequestView(
                    request.id(),
                    request.wishes().profile(),
                    request.csr().subject().toString(),
                    request.receivedAt(),
                    request.certificate());
        }
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/requests")
    Page<RequestView> requests(Paging paging) {
        return requests.page(paging).map(RequestView::of);
    }

    @Needs(OFFICER)
    @PostMapping("/certificates")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony order(Caller.Human officer, Creation creation, @Valid @RequestBody CertificateOrder order) {
        return approvals.request(officer, creation, order, ceremony, () -> plans.settle(order));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/certificates")
    Page<CertificateView> list(Paging paging) {
        return certificates.page(paging).map(CertificateView::of);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/certificates/{id}")
    CertificateView get(@PathVariable UUID id) {
        return CertificateView.of(certificates.get(id));
    }
}
