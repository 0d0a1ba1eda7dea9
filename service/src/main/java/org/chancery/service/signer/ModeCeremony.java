package org.chancery.service.signer;

import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.signing.Mode;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets the migration mode of a type of document, from a day on. */
@Component
public final class ModeCeremony implements CeremonyKind<ModeRule> {
    private final Modes modes;
    private final Facilities facilities;
    private final DocumentSigners signers;
    private final Clock clock;

    ModeCeremony(Modes modes, Facilities facilities, DocumentSigners signers, Clock clock) {
        this.modes = modes;
        this.facilities = facilities;
        this.signers = signers;
        this.clock = clock;
    }

    public record NewMode(
            @NotNull Mode mode,
            @Nullable String facility,
            @Nullable String documentType,
            @Nullable LocalDate from) {}

    public ModeRule plan(NewMode request) {
        LocalDate today = LocalDate.now(clock);
        LocalDate from = Objects.requireNonNullElse(request.from(), today);
        if (from.isBefore(today) || from.isAfter(today.plusYears(50))) {
            throw Problem.invalid("from", "must be today (" + today + " in UTC) or within fifty years of it");
        }
        String type = request.documentType();
        if (type != null) {
            Problem.inField("documentType", () -> new DocumentCode(type));
        }
        return new ModeRule(request.mode(), request.facility(), type, from);
    }

    @Override
    public String name() {
        return "mode";
    }

    @Override
    public Class<ModeRule> contentType() {
        return ModeRule.class;
    }

    @Override
    public String check(ModeRule rule) {
        if (rule.facility() != null) {
            facilities.named(rule.facility());
        }
        if (!rule.from().isAfter(LocalDate.now(clock))) {
            requireSigners(rule);
        }
        String later = modes.all().stream()
                .filter(other -> other.from().isAfter(rule.from()))
                .map(other -> " This stays set: " + other.describe() + ".")
                .collect(Collectors.joining());
        return "%s (standing: %s). %s%s"
                .formatted(rule.describe(), rule.mode().standing(), consequence(rule.mode()), later);
    }

    @Override
    public void execute(ModeRule rule, Approved approved) {
        // Approved after its day, it must still take the place of what was set meanwhile.
        LocalDate from = Collections.max(List.of(rule.from(), LocalDate.now(clock)));
        var effective = new ModeRule(rule.mode(), rule.facility(), rule.documentType(), from);
        approved.commit(() -> {
            modes.insert(approved.ceremony(), effective);
            approved.record("mode.set", approved.ceremony(), effective.describe());
            return approved.ceremony();
        });
    }

    /** A mode that takes effect at once must not stop a print line. One for a later day is warned of instead. */
    private void requireSigners(ModeRule rule) {
        Map<String, List<Ds>> affected = signers.live().stream()
                .filter(ds -> ds.state(clock.instant()) == Ds.State.ACTIVE)
                .filter(ds -> rule.appliesTo(ds.facility().name()))
                .filter(ds -> ds.documentTypes().stream().anyMatch(type -> overlaps(rule, type)))
                .collect(Collectors.groupingBy(ds -> ds.facility().name()));
        affected.forEach((facility, active) -> {
            for (Seat seat : Seat.of(rule.mode())) {
                if (active.stream().noneMatch(seat::suits)) {
                    throw Problem.conflict(
                            "The mode %s would stop %s, which has no active %s Document Signer for those documents. Certify one first, or choose a later day."
                                    .formatted(rule.mode(), facility, seat));
                }
            }
        });
    }

    private static boolean overlaps(ModeRule rule, String signersType) {
        return rule.covers(signersType)
                || Objects.toString(rule.documentType(), "").startsWith(signersType);
    }

    private static String consequence(Mode mode) {
        return switch (mode) {
            case CLASSICAL -> "Every border can verify them, and they have no post-quantum signature.";
            case POST_QUANTUM -> "A border that has not been upgraded cannot verify them.";
            case HYBRID_1 -> "A border that has not been upgraded may refuse their second signer.";
            case HYBRID_2 -> "A border that has not been upgraded verifies their classical EF.SOD alone.";
        };
    }
}
