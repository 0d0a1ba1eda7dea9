package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import java.time.LocalDate;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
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

    ModeRoutes(Modes modes, ModeCeremony ceremony, Approvals approvals) {
        this.modes = modes;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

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
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody ModeCeremony.NewMode request) {
        return approvals.request(officer, creation, request, ceremony, () -> ceremony.plan(request));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    Page<ModeView> list(Paging paging) {
        return paging.of(modes.all()).map(ModeView::of);
    }
}
