package org.chancery.service.console.access;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.governance.PolicyCeremony;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/access/policy")
class PolicyPages {
    private final Policies policies;
    private final PolicyCeremony ceremony;
    private final Approvals approvals;

    PolicyPages(Policies policies, PolicyCeremony ceremony, Approvals approvals) {
        this.policies = policies;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping
    PolicyForm show() {
        return new PolicyForm(policies.current());
    }

    @Needs(OFFICER)
    @PostMapping
    Reply change(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    form.required("approvals");
                    form.required("retentionDays");
                    var change = form.checked(new Policy.Change(
                            form.integer("approvals"),
                            form.flag("allowKeyBackup"),
                            form.flag("allowSoftwareVault"),
                            form.integer("retentionDays")));
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), change, ceremony, () -> ceremony.settle(change)));
                },
                this::show);
    }
}
