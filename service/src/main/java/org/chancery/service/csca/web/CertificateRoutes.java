package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.csca.CertificateOrder;
import org.chancery.service.csca.Certificates;
import org.chancery.service.csca.IssuanceCeremony;
import org.chancery.service.csca.Requests;
import org.chancery.service.csca.RevocationCeremony;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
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
    private final RevocationCeremony revocation;
    private final IssuanceCeremony ceremony;
    private final Approvals approvals;

    CertificateRoutes(
            Requests requests,
            Certificates certificates,
            RevocationCeremony revocation,
            IssuanceCeremony ceremony,
            Approvals approvals) {
        this.requests = requests;
        this.certificates = certificates;
        this.revocation = revocation;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record RequestView(
            UUID id,
            Profile profile,
            String subject,
            @Nullable UUID rotation,
            @Nullable Instant from,
            Instant receivedAt,
            @Nullable UUID certificate) {
        static RequestView of(Requests.Received request) {
            return new RequestView(
                    request.id(),
                    request.wishes().profile(),
                    request.csr().subject().toString(),
                    request.wishes().rotation(),
                    request.wishes().from(),
                    request.receivedAt(),
                    request.certificate());
        }
    }

    record Revocation(
            @NotBlank @Size(max = 500) String reason,
            @Nullable Boolean overrideSpacing) {}

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/requests")
    Page<RequestView> requests(Paging paging) {
        return requests.page(paging).map(RequestView::of);
    }

    @Needs(OFFICER)
    @DeleteMapping("/requests/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void decline(Caller caller, @PathVariable UUID id) {
        requests.decline(id, caller.actor());
    }

    @Needs(OFFICER)
    @PostMapping("/certificates")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony order(Caller.Human officer, Creation creation, @Valid @RequestBody CertificateOrder order) {
        return approvals.request(officer, creation, order, ceremony, () -> ceremony.settle(order));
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

    @Needs(OFFICER)
    @PostMapping("/issuances")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony issue(Caller.Human officer, Creation creation, @Valid @RequestBody IssuanceCeremony.Order order) {
        return approvals.request(officer, creation, order, ceremony, () -> ceremony.settle(order));
    }

    @Needs(OFFICER)
    @PostMapping("/certificates/{id}/revocation")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony revoke(
            Caller.Human officer, Creation creation, @PathVariable UUID id, @Valid @RequestBody Revocation request) {
        boolean override = Objects.requireNonNullElse(request.overrideSpacing(), false);
        return approvals.request(
                officer, creation, request, revocation, () -> revocation.settle(id, request.reason(), override));
    }
}
