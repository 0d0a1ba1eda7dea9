package org.chancery.service.console.publishing;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Declaration;
import org.chancery.service.pkd.DeviationListCeremony;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.ListSigners;
import org.chancery.service.pkd.SignedLists;
import org.chancery.service.store.Fingerprints;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/publishing/deviation-lists")
@Plays(ServiceRole.PKD)
class DeviationPages {
    private final SignedLists lists;
    private final ListSigners signers;
    private final DeviationListCeremony ceremony;
    private final Approvals approvals;
    private final Clock clock;

    DeviationPages(
            SignedLists lists, ListSigners signers, DeviationListCeremony ceremony, Approvals approvals, Clock clock) {
        this.lists = lists;
        this.signers = signers;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.clock = clock;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    DeviationLists show(Paging paging) {
        return new DeviationLists(
                ceremony.inForce(),
                signers.anyActive(ListKind.DEVIATION_LIST, clock.instant()),
                lists.newest(ListKind.DEVIATION_LIST, paging));
    }

    /** Signs what is in force anew, without those that are ticked. */
    @Needs(OFFICER)
    @PostMapping
    Reply renew(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    List<UUID> withdrawals = form.all("withdraw").stream()
                            .map(id -> Problem.inField("withdraw", () -> UUID.fromString(id)))
                            .toList();
                    return request(officer, form, List.of(), withdrawals);
                },
                () -> show(Paging.FIRST));
    }

    @Needs(OFFICER)
    @GetMapping("/new")
    DeviationForm offer() {
        return new DeviationForm();
    }

    @Needs(OFFICER)
    @PostMapping("/new")
    Reply declare(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    Declaration declaration = form.checked(read(form));
                    try {
                        return request(officer, form, List.of(declaration), List.of());
                    } catch (Problem problem) {
                        throw byField(problem);
                    }
                },
                this::offer);
    }

    private Redirect request(Caller.Human officer, Form form, List<Declaration> additions, List<UUID> withdrawals) {
        return Addresses.requested(approvals.request(
                officer,
                form.creation(officer),
                List.of(additions, withdrawals),
                ceremony,
                () -> ceremony.settle(additions, withdrawals)));
    }

    private static Declaration read(Form form) {
        form.required("type");
        form.check();
        return new Declaration(
                form.choice("type", DeviationType.class),
                form.optional("part"),
                form.optional("text"),
                form.flag("signer") ? Fingerprints.typed("signer", form.text("signer")) : null,
                form.optional("documentCode"),
                form.date("firstIssued"),
                form.date("lastIssued"),
                form.flag("numbers") ? form.lines("numbers") : null);
    }

    /** The API names the fields of the first addition {@code add[0].part} and so on. The form has only the one. */
    private static Problem byField(Problem problem) {
        return problem.faults().isEmpty()
                ? problem
                : Problem.invalid(problem.faults().stream()
                        .map(fault -> {
                            String field = String.valueOf(fault.field());
                            return new Problem.Fault(
                                    null,
                                    field.contains(".") ? field.substring(field.indexOf('.') + 1) : "type",
                                    fault.message());
                        })
                        .toList());
    }
}
