package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.UUID;
import java.util.function.Supplier;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.csca.ActivationCeremony;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.Rollovers;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/csca/{id}")
@Plays(ServiceRole.CSCA)
class RolloverPages {
    private final CscaKeys cscaKeys;
    private final Rollovers rollovers;
    private final ActivationCeremony activation;
    private final Approvals approvals;

    RolloverPages(CscaKeys cscaKeys, Rollovers rollovers, ActivationCeremony activation, Approvals approvals) {
        this.cscaKeys = cscaKeys;
        this.rollovers = rollovers;
        this.activation = activation;
        this.approvals = approvals;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Generation show(@PathVariable UUID id) {
        CscaKey key = cscaKeys.get(id);
        return new Generation(key, Decoded.of(key.root().certificate()));
    }

    @Needs(OFFICER)
    @PostMapping("/backup")
    Reply confirmBackup(Caller caller, @PathVariable UUID id, Form form) {
        return step(
                id,
                form,
                "The backup is on record.",
                () -> rollovers.confirmBackup(id, form.note("note"), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/notice")
    Reply recordNotice(Caller caller, @PathVariable UUID id, Form form) {
        return step(
                id,
                form,
                "The notice is on record.",
                () -> rollovers.recordNotice(id, form.note("note"), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/abandonment")
    Reply abandon(Caller caller, @PathVariable UUID id, Form form) {
        return step(
                id, form, "The key is abandoned.", () -> rollovers.abandon(id, form.note("reason"), caller.actor()));
    }

    @Needs(OFFICER)
    @PostMapping("/activation")
    Reply activate(Caller.Human officer, @PathVariable UUID id, Form form) {
        var plan = new ActivationCeremony.Plan(id, form.flag("early"));
        return form.attempt(
                () -> Addresses.requested(
                        approvals.request(officer, form.creation(officer), plan, activation, () -> plan)),
                () -> show(id));
    }

    private Reply step(UUID id, Form form, String notice, Supplier<CscaKey> act) {
        return form.attempt(() -> Redirect.to(Labels.path(act.get())).saying(notice), () -> show(id));
    }
}
