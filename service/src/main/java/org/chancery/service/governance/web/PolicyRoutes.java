package org.chancery.service.governance.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.governance.OfficerCeremony;
import org.chancery.service.governance.PolicyCeremony;
import org.chancery.service.governance.Warnings;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.chancery.service.installation.Watch;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class PolicyRoutes {
    private final Policies policies;
    private final PolicyCeremony policyCeremony;
    private final OfficerCeremony officerCeremony;
    private final Warnings warnings;
    private final Approvals approvals;

    PolicyRoutes(
            Policies policies,
            PolicyCeremony policyCeremony,
            OfficerCeremony officerCeremony,
            Warnings warnings,
            Approvals approvals) {
        this.policies = policies;
        this.policyCeremony = policyCeremony;
        this.officerCeremony = officerCeremony;
        this.warnings = warnings;
        this.approvals = approvals;
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping("/policy")
    Policy policy() {
        return policies.current();
    }

    @Needs(OFFICER)
    @PostMapping("/policy")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony changePolicy(Caller.Human officer, Creation creation, @Valid @RequestBody Policy.Change change) {
        return approvals.request(officer, creation, change, policyCeremony, () -> policyCeremony.settle(change));
    }

    @Needs(OFFICER)
    @PostMapping("/officers")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony changeOfficer(Caller.Human officer, Creation creation, @Valid @RequestBody OfficerCeremony.Plan plan) {
        return approvals.request(officer, creation, plan, officerCeremony, () -> plan);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping("/warnings")
    Page<Watch.Warning> warnings(Paging paging) {
        return paging.of(warnings.all());
    }
}
