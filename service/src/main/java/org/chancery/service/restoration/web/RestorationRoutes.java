package org.chancery.service.restoration.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.restoration.NewMarkCeremony;
import org.chancery.service.restoration.RestorationCeremony;
import org.chancery.service.restoration.Situation;
import org.chancery.service.restoration.Situations;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/restoration")
class RestorationRoutes {
    private final Situations situations;
    private final RestorationCeremony restoration;
    private final NewMarkCeremony newMark;
    private final Approvals approvals;

    RestorationRoutes(
            Situations situations, RestorationCeremony restoration, NewMarkCeremony newMark, Approvals approvals) {
        this.situations = situations;
        this.restoration = restoration;
        this.newMark = newMark;
        this.approvals = approvals;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Situation situation() {
        return situations.now();
    }

    @Needs(OFFICER)
    @PostMapping("/declaration")
    Situation declare(Caller caller) {
        return situations.declare(caller.actor());
    }

    @Needs(OFFICER)
    @PostMapping("/end")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony end(Caller.Human officer, Creation creation, @Valid @RequestBody RestorationCeremony.Order request) {
        return approvals.request(officer, creation, request, restoration, () -> restoration.settle(request));
    }

    @Needs(OFFICER)
    @PostMapping("/new-mark")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony newMark(Caller.Human officer, Creation creation, @Valid @RequestBody NewMarkCeremony.Plan request) {
        return approvals.request(officer, creation, request, newMark, () -> request);
    }
}
