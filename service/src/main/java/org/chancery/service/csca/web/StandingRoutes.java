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
import org.chancery.service.csca.StandingApproval;
import org.chancery.service.csca.StandingApprovals;
import org.chancery.service.csca.StandingCeremony;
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
@RequestMapping("/api/v1/csca/standing-approvals")
@Plays(ServiceRole.CSCA)
class StandingRoutes {
    private final StandingApprovals standing;
    private final StandingCeremony ceremony;
    private final Approvals approvals;

    StandingRoutes(StandingApprovals standing, StandingCeremony ceremony, Approvals approvals) {
        this.standing = standing;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record StandingView(
            UUID id,
            @Nullable UUID rotation,
            String holder,
            String key,
            int count,
            int used,
            Instant until,
            boolean withdrawn) {
        static StandingView of(StandingApproval approval) {
            StandingApproval.Bounds bounds = approval.bounds();
            return new StandingView(
                    approval.id(),
                    bounds.terms().rotation(),
                    bounds.holder(),
                    bounds.key(),
                    bounds.count(),
                    approval.used(),
                    bounds.until(),
                    approval.withdrawn());
        }
    }

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody StandingCeremony.Order request) {
        return approvals.request(officer, creation, request, ceremony, () -> ceremony.settle(request));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Page<StandingView> list(Paging paging) {
        return paging.of(standing.all()).map(StandingView::of);
    }

    @Needs(OFFICER)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdraw(Caller caller, @PathVariable UUID id) {
        standing.withdraw(id, caller.actor());
    }
}
