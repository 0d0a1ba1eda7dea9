package org.chancery.service.console.restoration;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremonies;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Upload;
import org.chancery.service.exchange.Peers;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.restoration.NewMarkCeremony;
import org.chancery.service.restoration.RestorationCeremony;
import org.chancery.service.restoration.Situations;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/restoration")
class RestorationPages {
    private final Situations situations;
    private final RestorationCeremony restoration;
    private final NewMarkCeremony newMark;
    private final Approvals approvals;
    private final Ceremonies ceremonies;
    private final Installations installations;
    private final Peers peers;

    RestorationPages(
            Situations situations,
            RestorationCeremony restoration,
            NewMarkCeremony newMark,
            Approvals approvals,
            Ceremonies ceremonies,
            Installations installations,
            Peers peers) {
        this.situations = situations;
        this.restoration = restoration;
        this.newMark = newMark;
        this.approvals = approvals;
        this.ceremonies = ceremonies;
        this.installations = installations;
        this.peers = peers;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Guide guide() {
        Optional<Ceremony> requested = ceremonies.open().stream()
                .filter(ceremony -> Set.of(restoration.name(), newMark.name()).contains(ceremony.kind()))
                .findFirst();
        return new Guide(
                situations.now(),
                requested,
                installations.current().plays(ServiceRole.CSCA),
                !peers.all().isEmpty());
    }

    @Needs(OFFICER)
    @PostMapping("/end")
    Reply end(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var order = form.checked(new RestorationCeremony.Order(
                            files(form, "crls"), files(form, "certificates"), form.flag("acceptLoss")));
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), order, restoration, () -> restoration.settle(order)));
                },
                this::guide);
    }

    @Needs(OFFICER)
    @PostMapping("/declaration")
    Reply declare(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    situations.declare(caller.actor());
                    return Redirect.to("/console/keys/restoration");
                },
                this::guide);
    }

    @Needs(OFFICER)
    @PostMapping("/new-mark")
    Reply newMark(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var plan = new NewMarkCeremony.Plan(form.note("reason"));
                    return Addresses.requested(
                            approvals.request(officer, form.creation(officer), plan, newMark, () -> plan));
                },
                this::guide);
    }

    private static List<byte[]> files(Form form, String field) {
        return form.files(field).stream().map(Upload::bytes).toList();
    }
}
