package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.csca.AdoptionCeremony;
import org.chancery.service.csca.AdoptionPlans;
import org.chancery.service.csca.AdoptionRequest;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.KeyCeremony;
import org.chancery.service.csca.KeyPlans;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/csca")
@Plays(ServiceRole.CSCA)
class CscaKeyRoutes {
    private final CscaKeys cscaKeys;
    private final KeyPlans plans;
    private final KeyCeremony ceremony;
    private final AdoptionPlans adoptionPlans;
    private final AdoptionCeremony adoption;
    private final Approvals approvals;

    CscaKeyRoutes(
            CscaKeys cscaKeys,
            KeyPlans plans,
            KeyCeremony ceremony,
            AdoptionPlans adoptionPlans,
            AdoptionCeremony adoption,
            Approvals approvals) {
        this.cscaKeys = cscaKeys;
        this.plans = plans;
        this.ceremony = ceremony;
        this.adoptionPlans = adoptionPlans;
        this.adoption = adoption;
        this.approvals = approvals;
    }

    @Needs(OFFICER)
    @PostMapping("/keys")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody KeyRequest request) {
        return approvals.request(officer, creation, request, ceremony, () -> plans.settle(request));
    }

    @Needs(OFFICER)
    @PostMapping("/adoptions")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony adopt(Caller.Human officer, Creation creation, @Valid @RequestBody AdoptionRequest request) {
        return approvals.request(
                officer, creation, request.withoutPin(), adoption, () -> adoptionPlans.settle(request));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/keys")
    Page<KeyView> list(Paging paging) {
        return cscaKeys.page(paging).map(KeyView::of);
    }
}
