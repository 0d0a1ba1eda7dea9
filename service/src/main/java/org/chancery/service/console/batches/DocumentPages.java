package org.chancery.service.console.batches;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Chips;
import org.chancery.service.encoding.Remake;
import org.chancery.service.encoding.RemakeRequest;
import org.chancery.service.encoding.Remakes;
import org.chancery.service.encoding.Remaking;
import org.chancery.service.encoding.Spoils;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.report.Register;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(Naming.BATCHES)
@Plays(ServiceRole.SIGNER)
class DocumentPages {
    private final Register register;
    private final Chips chips;
    private final Spoils spoils;
    private final Remakes remakes;
    private final Remaking remaking;

    DocumentPages(Register register, Chips chips, Spoils spoils, Remakes remakes, Remaking remaking) {
        this.register = register;
        this.chips = chips;
        this.spoils = spoils;
        this.remakes = remakes;
        this.remaking = remaking;
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/documents")
    Reply find(Caller person, Form form) {
        if (!form.flag("number")) {
            return new DocumentSearch(List.of(), false);
        }
        return form.attempt(
                () -> {
                    List<Register.Issuance> found = register.byNumber(form.text("number"), person);
                    return found.size() == 1
                            ? Redirect.to(Naming.document(found.getFirst().id()))
                            : new DocumentSearch(found, true);
                },
                () -> new DocumentSearch(List.of(), false));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/documents/{id}")
    DocumentDetail show(Caller person, @PathVariable UUID id) {
        return new DocumentDetail(register.get(id, person), chips.ofDocument(id));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/spoils")
    SpoilList spoils(Caller person, Paging paging) {
        return new SpoilList(chips.outstanding(paging, person), spoils.awaitingRemake(SpoilList.MOST_UNMADE));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/chips/{id}/destruction")
    Redirect recordDestroyed(Caller.Human witness, @PathVariable UUID id) {
        Chip chip = chips.recordDestroyed(id, witness);
        return Redirect.to(Naming.document(chip.document())).saying("The chip is on record as destroyed.");
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/documents/{id}/chips/{chip}/rejection")
    Reply reject(Caller.Human inspector, @PathVariable UUID id, @PathVariable UUID chip, Form form) {
        return form.attempt(
                () -> Redirect.to(Naming.document(chips.reject(chip, form.note("reason"), inspector)
                                .document()))
                        .saying("The booklet is rejected. Destroy it, and record that here."),
                () -> show(inspector, id));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/documents/{id}/remake")
    Reply remake(Caller person, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new RemakeRequest(
                            id.toString(),
                            null,
                            form.optional("newNumber"),
                            form.optional("newCan"),
                            null,
                            null,
                            form.optional("reason")));
                    Remake remake = form.creation(person)
                            .once(request.withoutCan(), remakes::find, key -> remaking.remake(key, request, person));
                    return Redirect.to(Naming.document(remake.replacement()))
                            .saying("The document is remade, and waits for a chip.");
                },
                () -> show(person, id));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/documents/{id}/voiding")
    Reply giveUp(Caller.Human person, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    form.confirm("confirmed");
                    remaking.giveUp(id.toString(), null, person);
                    return Redirect.to(Naming.document(id))
                            .saying("The document is void, and its holder's data is purged.");
                },
                () -> show(person, id));
    }
}
