package org.chancery.service.store.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.AnchorView;
import org.chancery.service.store.AnchorViews;
import org.chancery.service.store.Countries;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.Requirements;
import org.chancery.service.store.TrustRequests;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/trust")
@Plays(ServiceRole.PKD)
class AnchorRoutes {
    private final AnchorViews anchors;
    private final Requirements requirements;
    private final TrustRequests requests;

    AnchorRoutes(AnchorViews anchors, Requirements requirements, TrustRequests requests) {
        this.anchors = anchors;
        this.requirements = requirements;
        this.requests = requests;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/anchors")
    Page<AnchorView> anchors(
            @RequestParam(required = false) @Nullable String country,
            @RequestParam(required = false) KeyTrust.@Nullable Status status,
            Paging paging) {
        return anchors.page(Countries.filter(country), status, paging);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/anchors/{fingerprint}")
    AnchorView anchor(@PathVariable String fingerprint) {
        return anchors.get(Fingerprints.typed("fingerprint", fingerprint));
    }

    @Needs(OFFICER)
    @PostMapping("/confirmations")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony confirm(
            Caller.Human officer, Creation creation, @Valid @RequestBody TrustRequests.NewConfirmation request) {
        return requests.confirm(officer, creation, request);
    }

    @Needs(OFFICER)
    @PostMapping("/acceptances")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony accept(Caller.Human officer, Creation creation, @Valid @RequestBody TrustRequests.NewAcceptance request) {
        return requests.accept(officer, creation, request);
    }

    @Needs(OFFICER)
    @PostMapping("/distrusts")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony distrust(Caller.Human officer, Creation creation, @Valid @RequestBody TrustRequests.NewDistrust request) {
        return requests.distrust(officer, creation, request);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/requirements")
    Page<Requirements.Requirement> requirements(Paging paging) {
        return paging.of(requirements.all());
    }

    @Needs(OFFICER)
    @PostMapping("/requirements")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony require(
            Caller.Human officer, Creation creation, @Valid @RequestBody TrustRequests.NewRequirement request) {
        return requests.require(officer, creation, request);
    }
}
