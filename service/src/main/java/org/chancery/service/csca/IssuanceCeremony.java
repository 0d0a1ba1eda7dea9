package org.chancery.service.csca;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.signing.LintFailure;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Signs any number of signers' certificates and CRLs, so that an offline CSCA is opened once for them all. */
@Component
public final class IssuanceCeremony implements CeremonyKind<IssuanceCeremony.Plan> {
    private final CscaKeys cscaKeys;
    private final Requests requests;
    private final CertificatePlans plans;
    private final Issuer issuer;
    private final Crls crls;

    IssuanceCeremony(CscaKeys cscaKeys, Requests requests, CertificatePlans plans, Issuer issuer, Crls crls) {
        this.cscaKeys = cscaKeys;
        this.requests = requests;
        this.plans = plans;
        this.issuer = issuer;
        this.crls = crls;
    }

    /** Without {@code requests}, every open one; without {@code crls}, that of each line whose spacing allows one. */
    public record Order(
            @Size(max = 500) @Nullable List<@NotNull UUID> requests,
            @Nullable List<@NotNull Line> crls,
            @Nullable Boolean overrideSpacing) {}

    /** {@code leftOut} says why an open request is not among the certificates. */
    public record Plan(
            List<CertificatePlan> certificates, List<Line> crls, boolean overrideSpacing, List<String> leftOut) {}

    public Plan settle(CertificateOrder order) {
        return new Plan(List.of(plans.settle(order)), List.of(), false, List.of());
    }

    public Plan settle(Order order) {
        boolean override = Objects.requireNonNullElse(order.overrideSpacing(), false);
        List<Line> lines = order.crls() != null
                ? order.crls().stream().distinct().toList()
                : cscaKeys.active().stream()
                        .map(CscaKey::line)
                        .filter(line -> override || crls.spaced(line))
                        .toList();
        if (order.requests() != null) {
            return new Plan(
                    order.requests().stream()
                            .distinct()
                            .map(id -> plans.settle(requests.named(id, "requests")))
                            .toList(),
                    lines,
                    override,
                    List.of());
        }
        var granted = new ArrayList<CertificatePlan>();
        var leftOut = new ArrayList<String>();
        for (Requests.Received request : requests.open()) {
            try {
                CertificatePlan plan = plans.settle(request);
                issuer.check(plan);
                granted.add(plan);
            } catch (Problem | LintFailure refusal) {
                leftOut.add("The request " + request.id() + " is left out: " + refusal.getMessage());
            }
        }
        return new Plan(granted, lines, override, leftOut);
    }

    @Override
    public String name() {
        return "issuance";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return Stream.concat(plan.certificates().stream().map(CertificatePlan::line), plan.crls().stream())
                .distinct()
                .flatMap(line -> cscaKeys.signing(line).privateKey().vaults().stream())
                .toList();
    }

    @Override
    public String check(Plan plan) {
        var steps =
                new ArrayList<>(plan.certificates().stream().map(issuer::check).toList());
        plan.crls().forEach(line -> steps.add(crls.check(line, plan.overrideSpacing())));
        if (steps.isEmpty()) {
            throw Problem.conflict(
                    ("There is nothing to sign: no request is open, and a CRL within 48 hours of the last takes --override-spacing. "
                                    + String.join(" ", plan.leftOut()))
                            .strip());
        }
        steps.addAll(plan.leftOut());
        return String.join("\n", steps);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        List<Verified<Certificate>> certificates =
                plan.certificates().stream().map(issuer::sign).toList();
        List<Crls.Signed> lists = plan.crls().stream()
                .map(line -> crls.sign(line, List.of(), plan.overrideSpacing()))
                .toList();
        approved.commit(() -> {
            var made = new ArrayList<UUID>();
            for (int i = 0; i < certificates.size(); i++) {
                CertificatePlan planned = plan.certificates().get(i);
                made.add(issuer.store(planned, certificates.get(i), approved.ceremony()));
                approved.record(
                        "certificate.issued",
                        made.getLast(),
                        IssuedCertificate.describe(
                                planned.profile(), certificates.get(i).value()));
            }
            lists.forEach(list -> made.add(crls.store(list, approved)));
            return made.getFirst();
        });
    }
}
