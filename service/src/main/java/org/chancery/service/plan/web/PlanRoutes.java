package org.chancery.service.plan.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import org.chancery.icao.internal.plan.Rehearsal;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.plan.PlanRequest;
import org.chancery.service.plan.Rehearsals;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class PlanRoutes {
    private final Rehearsals rehearsals;

    PlanRoutes(Rehearsals rehearsals) {
        this.rehearsals = rehearsals;
    }

    @Needs({OFFICER, ADMINISTRATOR})
    @Takes(Lane.SURVEY)
    @PostMapping("/plan")
    Rehearsal plan(Caller caller, @Valid @RequestBody PlanRequest request) {
        return rehearsals.run(request, caller.actor());
    }
}
