package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.NewSigners;
import org.chancery.service.signer.Rotation;
import org.chancery.service.signer.RotationCeremony;
import org.chancery.service.signer.Rotations;
import org.chancery.service.signer.SignerRequest;
import org.chancery.service.signer.Specification;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/signers")
@Plays(ServiceRole.SIGNER)
class NewSignerPages {
    private final DocumentSigners signers;
    private final NewSigners newSigners;
    private final Rotations rotations;
    private final RotationCeremony ceremony;
    private final Approvals approvals;
    private final Facilities facilities;
    private final Vaults vaults;

    NewSignerPages(
            DocumentSigners signers,
            NewSigners newSigners,
            Rotations rotations,
            RotationCeremony ceremony,
            Approvals approvals,
            Facilities facilities,
            Vaults vaults) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.rotations = rotations;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.facilities = facilities;
        this.vaults = vaults;
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    SignerList list(Form form) {
        List<Rotation> running =
                rotations.all().stream().filter(rotation -> !rotation.stopped()).toList();
        return new SignerList(signers.newest(new Paging(Paging.FIRST.limit(), form.optional("after"))), running);
    }

    @Needs(OFFICER)
    @GetMapping("/new")
    SignerForm offer() {
        return new SignerForm(facilities.names(), vaults.names());
    }

    @Needs(OFFICER)
    @PostMapping("/new")
    Reply create(Caller.Human officer, Form form) {
        return form.attempt(
                () -> form.text("how").equals("rotation") ? rotate(officer, form) : one(officer, form), this::offer);
    }

    @Needs(OFFICER)
    @PostMapping("/rotations/{id}/stop")
    Redirect stop(Caller caller, @PathVariable UUID id) {
        rotations.stop(id, caller.actor());
        return Redirect.to("/console/keys/signers")
                .saying("The rotation is stopped. The keys that it made go on signing.");
    }

    private Redirect one(Caller.Human officer, Form form) {
        SignerRequest request = SignerForm.read(form);
        Ds made = form.creation(officer)
                .once(request, signers::find, id -> newSigners.create(id, Specification.of(request), officer.actor()));
        return Redirect.to(Labels.path(made)).saying("The key is made. It signs once the CSCA has certified it.");
    }

    private Redirect rotate(Caller.Human officer, Form form) {
        var order = form.checked(new RotationCeremony.Order(SignerForm.read(form), form.integer("stock")));
        return Addresses.requested(approvals.request(officer, form.creation(officer), order, ceremony, order::plan));
    }
}
