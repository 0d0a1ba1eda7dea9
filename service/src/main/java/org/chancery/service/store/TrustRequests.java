package org.chancery.service.store;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns what an officer asks about trust, as it was typed, into its ceremony. */
@Component
public final class TrustRequests {
    private final Approvals approvals;
    private final ConfirmationCeremony confirmation;
    private final AcceptanceCeremony acceptance;
    private final DistrustCeremony distrust;
    private final RequirementCeremony requirement;

    TrustRequests(
            Approvals approvals,
            ConfirmationCeremony confirmation,
            AcceptanceCeremony acceptance,
            DistrustCeremony distrust,
            RequirementCeremony requirement) {
        this.approvals = approvals;
        this.confirmation = confirmation;
        this.acceptance = acceptance;
        this.distrust = distrust;
        this.requirement = requirement;
    }

    public record NewConfirmation(
            @NotNull @Size(min = 1, max = 100) List<String> fingerprints) {}

    public record NewAcceptance(
            @NotNull String list, @Nullable List<String> except) {}

    public record NewDistrust(
            @NotNull String fingerprint,
            @NotBlank @Size(max = 500) String reason) {}

    public record NewRequirement(
            @NotNull String country, @Nullable LocalDate from) {}

    public Ceremony confirm(Caller.Human officer, Creation creation, NewConfirmation request) {
        var plan = new ConfirmationCeremony.Plan(typed("fingerprints", request.fingerprints()));
        return approvals.request(officer, creation, request, confirmation, () -> plan);
    }

    public Ceremony accept(Caller.Human officer, Creation creation, NewAcceptance request) {
        var plan = new AcceptanceCeremony.Plan(
                Fingerprints.typed("list", request.list()),
                typed("except", Objects.requireNonNullElse(request.except(), List.of())));
        return approvals.request(officer, creation, request, acceptance, () -> plan);
    }

    public Ceremony distrust(Caller.Human officer, Creation creation, NewDistrust request) {
        var plan = new DistrustCeremony.Plan(
                Fingerprints.typed("fingerprint", request.fingerprint()),
                request.reason().strip());
        return approvals.request(officer, creation, request, distrust, () -> plan);
    }

    public Ceremony require(Caller.Human officer, Creation creation, NewRequirement request) {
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
