package org.chancery.service.store.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.chancery.icao.anchoring.KeyTrust;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.AcceptanceCeremony;
import org.chancery.service.store.AnchorView;
import org.chancery.service.store.AnchorViews;
import org.chancery.service.store.ConfirmationCeremony;
import org.chancery.service.store.DistrustCeremony;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.RequirementCeremony;
import org.chancery.service.store.Requirements;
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
    private final Approvals approvals;
    private final ConfirmationCeremony confirmation;
    private final AcceptanceCeremony acceptance;
    private final DistrustCeremony distrust;
    private final RequirementCeremony requirement;

    AnchorRoutes(
            AnchorViews anchors,
            Requirements requirements,
            Approvals approvals,
            ConfirmationCeremony confirmation,
            AcceptanceCeremony acceptance,
            DistrustCeremony distrust,
            RequirementCeremony requirement) {
        this.anchors = anchors;
        this.requirements = requirements;
        this.approvals = approvals;
        this.confirmation = confirmation;
        this.acceptance = acceptance;
        this.distrust = distrust;
        this.requirement = requirement;
    }

    record NewConfirmation(
            @NotNull @Size(min = 1, max = 100) List<String> fingerprints) {}

    record NewAcceptance(@NotNull String list, @Nullable List<String> except) {}

    record NewDistrust(
            @NotNull String fingerprint,
            @NotBlank @Size(max = 500) String reason) {}

    record NewRequirement(@NotNull String country, @Nullable LocalDate from) {}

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
    Ceremony confirm(Caller.Human officer, Creation creation, @Valid @RequestBody NewConfirmation request) {
        var plan = new ConfirmationCeremony.Plan(typed("fingerprints", request.fingerprints()));
        return approvals.request(officer, creation, request, confirmation, () -> plan);
    }

    @Needs(OFFICER)
    @PostMapping("/acceptances")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony accept(Caller.Human officer, Creation creation, @Valid @RequestBody NewAcceptance request) {
        var plan = new AcceptanceCeremony.Plan(
                Fingerprints.typed("list", request.list()),
                typed("except", Objects.requireNonNullElse(request.except(), List.of())));
        return approvals.request(officer, creation, request, acceptance, () -> plan);
    }

    @Needs(OFFICER)
    @PostMapping("/distrusts")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony distrust(Caller.Human officer, Creation creation, @Valid @RequestBody NewDistrust request) {
        var plan = new DistrustCeremony.Plan(
                Fingerprints.typed("fingerprint", request.fingerprint()),
                request.reason().strip());
        return approvals.request(officer, creation, request, distrust, () -> plan);
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/requirements")
    Page<Requirements.Requirement> requirements(Paging paging) {
        return paging.of(requirements.all());
    }

    @Needs(OFFICER)
    @PostMapping("/requirements")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony require(Caller.Human officer, Creation creation, @Valid @RequestBody NewRequirement request) {
        String country = Countries.typed(request.country());
        return approvals.request(
                officer, creation, request, requirement, () -> requirement.settle(country, request.from()));
    }

    private static List<String> typed(String field, List<String> fingerprints) {
        return fingerprints.stream()
                .map(each -> Fingerprints.typed(field, each))
                .distinct()
                .toList();
    }
}
