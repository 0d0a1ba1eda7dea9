package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.csca.Crls;
import org.chancery.service.csca.IssuanceCeremony;
import org.chancery.service.csca.IssuedCrl;
import org.chancery.service.csca.StoredCrls;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/crls")
@Plays(ServiceRole.CSCA)
class CrlPages {
    private final Crls crls;
    private final StoredCrls stored;
    private final IssuanceCeremony ceremony;
    private final Approvals approvals;

    CrlPages(Crls crls, StoredCrls stored, IssuanceCeremony ceremony, Approvals approvals) {
        this.crls = crls;
        this.stored = stored;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    CrlList list(Paging paging) {
        List<UUID> current = Arrays.stream(Line.values())
                .flatMap(line -> stored.latest(line).stream())
                .map(IssuedCrl::id)
                .toList();
        return new CrlList(stored.newest(paging), current);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/file")
    Download download(@PathVariable UUID id) {
        IssuedCrl crl = stored.find(id).orElseThrow(() -> Problem.notFound("CRL", id));
        return Download.of(crl.line() + "-" + crl.number() + ".crl", "application/pkix-crl", crl.encoded());
    }

    @Needs(OFFICER)
    @PostMapping
    Reply issue(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    Line line = form.choice("line", Line.class);
                    Creation creation = form.creation(officer);
                    if (form.flag("ceremony") || form.flag("overrideSpacing")) {
                        var order = new IssuanceCeremony.Order(List.of(), List.of(line), form.flag("overrideSpacing"));
                        return Addresses.requested(
                                approvals.request(officer, creation, order, ceremony, () -> ceremony.settle(order)));
                    }
                    IssuedCrl crl = creation.once(line, stored::find, id -> crls.issue(id, line, officer.actor()));
                    return Redirect.to("/console/keys/crls")
                            .saying("CRL " + crl.number() + " of the " + line + " line is issued.");
                },
                () -> list(Paging.FIRST));
    }
}
