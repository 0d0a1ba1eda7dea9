package org.chancery.service.csca;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Gives a standing approval, modelled on one of a rotation's requests. */
@Component
public final class StandingCeremony implements CeremonyKind<StandingApproval.Bounds> {
    private final Requests requests;
    private final StandingApprovals approvals;
    private final CscaKeys cscaKeys;
    private final Vaults vaults;
    private final Clock clock;

    StandingCeremony(Requests requests, StandingApprovals approvals, CscaKeys cscaKeys, Vaults vaults, Clock clock) {
        this.requests = requests;
        this.approvals = approvals;
        this.cscaKeys = cscaKeys;
        this.vaults = vaults;
        this.clock = clock;
    }

    /** For so many requests like a received one, within so many days. */
    public record Order(
            @NotNull UUID request,
            @NotNull @Min(1) @Max(10_000) Integer count,
            @NotNull @Min(1) @Max(1830) Integer days) {}

    public StandingApproval.Bounds settle(Order order) {
        Requests.Received model = requests.named(order.request(), "request");
        if (model.wishes().rotation() == null) {
            throw Problem.invalid("request", "must be one that a rotation made");
        }
        return StandingApproval.Bounds.like(
                model,
                order.count(),
                clock.instant().truncatedTo(ChronoUnit.SECONDS).plus(Duration.ofDays(order.days())));
    }

    @Override
    public String name() {
        return "standing-approval";
    }

    @Override
    public Class<StandingApproval.Bounds> contentType() {
        return StandingApproval.Bounds.class;
    }

    @Override
    public String check(StandingApproval.Bounds bounds) {
        Wishes terms = bounds.terms();
        CscaKey key = cscaKeys.signing(Objects.requireNonNullElse(terms.line(), Line.CLASSICAL));
        if (vaults.needsPerson(key.privateKey())) {
            throw Problem.conflict("The " + key.line()
                    + " line's vault opens only for a ceremony. Certify a stock instead: chancery csca issue");
        }
        boolean forDocuments = terms.profile() == Profile.DOCUMENT_SIGNER;
        String types = String.join(", ", Objects.requireNonNullElse(terms.documentTypes(), Wishes.PASSPORTS));
        String work = forDocuments
                ? "documents of the types %s for %d days, with a validity of %d years"
                        .formatted(types, terms.keyUsageDays(), terms.documentYears())
                : "lists for " + terms.keyUsageDays() + " days";
        return ("Until %s, let the %s line certify up to %d %s with no further approval: %s keys of the rotation %s at the installation %s,"
                        + " named %s, each signing %s.")
                .formatted(
                        bounds.until(),
                        key.line(),
                        bounds.count(),
                        forDocuments
                                ? "Document Signers"
                                : terms.profile().toString().replace('-', ' ') + "s",
                        bounds.key(),
                        terms.rotation(),
                        bounds.origin(),
                        bounds.holder(),
                        work);
    }

    @Override
    public void execute(StandingApproval.Bounds bounds, Approved approved) {
        approved.commit(() -> {
            approvals.insert(approved.ceremony(), bounds);
            approved.record(
                    "standing-approval.given", approved.ceremony(), "The standing approval " + approved.ceremony());
            return approved.ceremony();
        });
        approvals.grantCovered();
    }
}
