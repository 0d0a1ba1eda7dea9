package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Objects;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.ModeCeremony;
import org.chancery.service.signer.ModeRule;
import org.chancery.service.signer.Modes;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/signer/modes")
@Plays(ServiceRole.SIGNER)
class ModeRoutes {
    private final Modes modes;
    private final ModeCeremony ceremony;
    private final Approvals approvals;
    private final Clock clock;

    ModeRoutes(Modes modes, ModeCeremony ceremony, Approvals approvals, Clock clock) {
        this.modes = modes;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.clock = clock;
    }

    record NewMode(
            @NotNull Mode mode,
            @Nullable String facility,
            @Nullable String documentType,
            @Nullable LocalDate from) {}

    record ModeView(
            Mode mode,
            Standing standing,
            @Nullable String facility,
            @Nullable String documentType,
            LocalDate from) {
        static ModeView of(ModeRule rule) {
            return new ModeView(rule.mode(), rule.mode().standing(), rule.facility(), rule.documentType(), rule.from());
        }
    }

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody NewMode request) {
        return approvals.request(officer, creation, request, ceremony, () -> rule(request));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    Page<ModeView> list(Paging paging) {
        return paging.of(modes.all()).map(ModeView::of);
    }

    private ModeRule rule(NewMode request) {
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
}
