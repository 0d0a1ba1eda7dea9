package org.chancery.service.console.publishing;

import static java.util.stream.Collectors.toSet;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.ListRotationCeremony;
import org.chancery.service.pkd.ListRotationRequest;
import org.chancery.service.pkd.ListRotations;
import org.chancery.service.pkd.ListSigner;
import org.chancery.service.pkd.ListSignerRequest;
import org.chancery.service.pkd.ListSigners;
import org.chancery.service.pkd.NewListSigners;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/publishing/signers")
@Plays(ServiceRole.PKD)
class ListSignerPages {
    private static final String PATH = "/console/pkd/publishing/signers";

    private final ListSigners signers;
    private final NewListSigners newSigners;
    private final ListRotations rotations;
    private final ListRotationCeremony ceremony;
    private final Approvals approvals;
    private final Store store;
    private final Vaults vaults;

    ListSignerPages(
            ListSigners signers,
            NewListSigners newSigners,
            ListRotations rotations,
            ListRotationCeremony ceremony,
            Approvals approvals,
            Store store,
            Vaults vaults) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.rotations = rotations;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.store = store;
        this.vaults = vaults;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    ListSignerList list(Paging paging) {
        Page<ListSigner> page = signers.newest(paging);
        return new ListSignerList(
                page,
                rotations.all().stream().filter(rotation -> !rotation.stopped()).toList(),
                page.items().stream()
                        .filter(this::isRevoked)
                        .map(ListSigner::id)
                        .collect(toSet()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/request")
    Download csr(@PathVariable UUID id) {
        ListSigner signer = signers.find(id).orElseThrow(() -> Problem.notFound("list signer", id));
        return Download.of(signer.kind() + "-signer-" + id + ".csr", "application/pkcs10", signer.csr());
    }

    @Needs(OFFICER)
    @GetMapping("/new")
    ListSignerForm offer() {
        return new ListSignerForm(vaults.names());
    }

    @Needs(OFFICER)
    @PostMapping("/new")
    Reply create(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var one = new ListSignerRequest(
                            form.choice("kind", ListKind.class),
                            form.required("algorithm"),
                            form.required("vault"),
                            form.optional("classicalVault"));
                    if (form.text("how").equals("rotation")) {
                        return rotate(officer, one, form);
                    }
                    newSigners.create(form.creation(officer), form.checked(one), officer.actor());
                    return Redirect.to(PATH).saying("The key is made. It signs once the CSCA has certified it.");
                },
                this::offer);
    }

    @Needs(OFFICER)
    @PostMapping("/rotations/{id}/stop")
    Redirect stop(Caller caller, @PathVariable UUID id) {
        rotations.stop(id, caller.actor());
        return Redirect.to(PATH).saying("The rotation is stopped. The keys that it made go on signing.");
    }

    private Redirect rotate(Caller.Human officer, ListSignerRequest each, Form form) {
        var request = form.checked(new ListRotationRequest(
                each.kind(),
                each.algorithm(),
                each.vault(),
                each.classicalVault(),
                form.integer("keyUsageDays"),
                form.integer("stock")));
        return Addresses.requested(
                approvals.request(officer, form.creation(officer), request, ceremony, request::rule));
    }

    private boolean isRevoked(ListSigner signer) {
        return Optional.ofNullable(signer.certificate())
                .flatMap(certificate -> store.certificate(certificate.fingerprint()))
                .filter(HeldCertificate::revoked)
                .isPresent();
    }
}
