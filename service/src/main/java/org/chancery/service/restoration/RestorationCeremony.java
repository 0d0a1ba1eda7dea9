package org.chancery.service.restoration;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.highwater.Fact;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.highwater.Restored;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.RestoredSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ends the stop after a restore: takes in each line's last published CRL, and retires every Document Signer. */
@Component
public final class RestorationCeremony implements CeremonyKind<RestorationCeremony.Plan> {
    private final Situations situations;
    private final Restorations restorations;
    private final Holdings holdings;
    private final RestoredSigners signers;
    private final CscaKeys cscaKeys;
    private final Amends amends;

    RestorationCeremony(
            Situations situations,
            Restorations restorations,
            Holdings holdings,
            RestoredSigners signers,
            CscaKeys cscaKeys,
            Amends amends) {
        this.situations = situations;
        this.restorations = restorations;
        this.holdings = holdings;
        this.signers = signers;
        this.cscaKeys = cscaKeys;
        this.amends = amends;
    }

    /**
     * What an officer brings.
     *
     * @param certificates issued since, for the CSCA's register
     * @param acceptLoss go on although the last CRL, the CSCA's active key or the high-water mark cannot be had back
     */
    public record Order(
            @NotNull @Size(max = 2) List<byte @NotNull []> crls,
            @Size(max = 500) @Nullable List<byte @NotNull []> certificates,
            @Nullable Boolean acceptLoss) {}

    public record Plan(UUID restoration, List<byte[]> crls, List<byte[]> certificates, boolean acceptLoss) {}

    public Plan settle(Order order) {
        return new Plan(
                situations.requireStop().id(),
                order.crls(),
                Objects.requireNonNullElse(order.certificates(), List.of()),
                Objects.requireNonNullElse(order.acceptLoss(), false));
    }

    @Override
    public String name() {
        return "restoration";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Restorations.Stop stop = situations.requireStop();
        if (!stop.id().equals(plan.restoration())) {
            throw Problem.conflict("The database was restored again after this was requested. Request it anew.");
        }
        List<Fact> forgotten = restorations.forgotten(plan.restoration());
        Evidence evidence = Evidence.of(plan.crls(), plan.certificates(), holdings.roots());
        var steps = new ArrayList<>(List.of("Let signing go on after the restore."));
        situations.lastCrls(forgotten).forEach(last -> steps.add(describe(last, evidence, plan)));
        for (Line line : Line.values()) {
            if (hasLostItsKey(line, evidence, forgotten)) {
                requireAccepted(
                        plan, "the database does not know the " + line + " line's active key. Restore a later backup");
                steps.add("THE %s LINE'S ACTIVE KEY IS FORGOTTEN, and the line needs another rollover or an adoption."
                        .formatted(line.toString().toUpperCase(Locale.ROOT)));
            }
        }
        steps.add("Document Signers that are retired, which is all of them: %d. Every standing approval is withdrawn."
                .formatted(signers.live().size()));
        steps.add(describeMark(stop, forgotten, plan));
        steps.add("Certificates that were brought: %d."
                .formatted(evidence.certificates().size()));
        return String.join("\n", steps);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        Evidence evidence = Evidence.of(plan.crls(), plan.certificates(), holdings.roots());
        approved.commit(() -> {
            restorations.end(plan.restoration(), approved.ceremony());
            amends.make(evidence, restorations.forgotten(plan.restoration()), approved);
            listUntaken(evidence, plan);
            approved.record("restoration.ended", plan.restoration(), "Signing goes on");
            return plan.restoration();
        });
    }

    /** The database cannot take in a CRL from a key that it has forgotten, and must not publish an older one. */
    private void listUntaken(Evidence evidence, Plan plan) {
        evidence.crls().forEach((line, brought) -> {
            if (brought.linked()) {
                String detail = line + ", number " + brought.number();
                restorations.list(
                        plan.restoration(), new Fact(Restored.CRL, line.toString(), brought.number(), detail));
            }
        });
    }

    private static String describeMark(Restorations.Stop stop, List<Fact> forgotten, Plan plan) {
        if (!stop.markSeen()) {
            requireAccepted(
                    plan,
                    "no high-water mark was found, so nothing shows what the database has forgotten."
                            + " Put it into the service's high-water folder");
            return "NO HIGH-WATER MARK WAS FOUND, SO NOBODY KNOWS WHAT IS FORGOTTEN. A revocation that is on none of these"
                    + " CRLs is lost, the number of a later CRL is used again, and tokens and people that were removed"
                    + " since are back.";
        }
        long revocations = Kind.REVOCATION.in(forgotten).count()
                + Kind.REVOCATION_HEARD.in(forgotten).count();
        return "Revocations that come back from the high-water mark: %d.".formatted(revocations);
    }

    private static String describe(Situation.LastCrl last, Evidence evidence, Plan plan) {
        Line line = last.line();
        Evidence.Published brought = evidence.crls().get(line);
        if (brought == null && last.least().isEmpty()) {
            return "The officers vouch that the " + line + " line has never published a CRL.";
        }
        long least = last.least().orElse(0L);
        String knows = last.marked() == null ? "the database holds" : "the high-water mark knows of";
        if (brought == null || brought.number() < least) {
            String given = brought == null ? "none was given" : "this is number " + brought.number();
            requireAccepted(
                    plan, "%s CRL %d of the %s line, and %s. Bring the last".formatted(knows, least, line, given));
            return "THE LAST CRL OF THE %s LINE, NUMBER %d, WAS NOT BROUGHT. Its number is never used again, and no older one is published."
                    .formatted(line.toString().toUpperCase(Locale.ROOT), least);
        }
        Crl crl = brought.crl();
        return "The officers vouch that the %s line's last published CRL is number %d, of %s, with %d entries, SHA-256 %s."
                .formatted(
                        line,
                        brought.number(),
                        crl.thisUpdate(),
                        crl.entries().size(),
                        HexFormat.of().formatHex(Digest.SHA_256.hash(crl.encoded())));
    }

    private boolean hasLostItsKey(Line line, Evidence evidence, List<Fact> forgotten) {
        Evidence.Published brought = evidence.crls().get(line);
        return (brought != null && brought.linked())
                || Kind.CSCA_GENERATION
                        .rank(forgotten, line)
                        .filter(active -> cscaKeys.all().stream()
                                .noneMatch(key -> key.line() == line && key.generation() == active))
                        .isPresent();
    }

    private static void requireAccepted(Plan plan, String loss) {
        if (!plan.acceptLoss()) {
            throw Problem.invalid("crls", loss + ", or say that it cannot be had (--accept-loss)");
        }
    }
}
