package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.batch.Impacts;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Upload;
import org.chancery.service.csca.Certificates;
import org.chancery.service.csca.IssuedCertificate;
import org.chancery.service.csca.Requests;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.ImportCeremony;
import org.chancery.service.signer.ImportPlans;
import org.chancery.service.signer.ImportRequest;
import org.chancery.service.signer.Suspensions;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/signers/{id}")
@Plays(ServiceRole.SIGNER)
class SignerPages {
    private final DocumentSigners signers;
    private final Suspensions suspensions;
    private final ImportPlans plans;
    private final ImportCeremony importing;
    private final Approvals approvals;
    private final Impacts impacts;
    private final Certificates register;
    private final Requests requests;

    SignerPages(
            DocumentSigners signers,
            Suspensions suspensions,
            ImportPlans plans,
            ImportCeremony importing,
            Approvals approvals,
            Impacts impacts,
            Certificates register,
            Requests requests) {
        this.signers = signers;
        this.suspensions = suspensions;
        this.plans = plans;
        this.importing = importing;
        this.approvals = approvals;
        this.impacts = impacts;
        this.register = register;
        this.requests = requests;
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    SignerDetail show(@PathVariable UUID id) {
        Ds signer = signers.get(id);
        Optional<Certificate> certificate = Optional.ofNullable(signer.certificate());
        return new SignerDetail(
                signer,
                certificate.map(Decoded::of),
                certificate.map(each -> impacts.of(each.fingerprint())),
                certificate.flatMap(register::find).map(IssuedCertificate::id),
                certificate.isEmpty() && requests.find(id).isPresent());
    }

    /** Its certificate, or until it has one its request. */
    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping("/file")
    Download download(@PathVariable UUID id, Form form) {
        Ds signer = signers.get(id);
        if (signer.certificate() != null) {
            return Decoded.download(signer.certificate(), form.flag("pem"));
        }
        return Download.of(
                signer.facility().name() + ".csr", "application/pkcs10", Objects.requireNonNull(signer.csr()));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/suspension")
    Reply suspend(Caller caller, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> Redirect.to(Labels.path(suspensions.suspend(id, form.note("reason"), caller.actor())))
                        .saying("It is suspended, and signs nothing more."),
                () -> show(id));
    }

    @Needs(OFFICER)
    @PostMapping("/resumption")
    Reply resume(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    var plan = new Suspensions.Resumption(id, form.note("reason"));
                    return Addresses.requested(
                            approvals.request(officer, form.creation(officer), plan, suspensions, () -> plan));
                },
                () -> show(id));
    }

    @Needs(OFFICER)
    @PostMapping("/certificate")
    Reply importCertificate(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    byte[] csca = form.files("csca").stream()
                            .map(Upload::bytes)
                            .findFirst()
                            .orElse(null);
                    var request = new ImportRequest(form.file("certificate").bytes(), csca, null);
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), request, importing, () -> plans.settle(request)));
                },
                () -> show(id));
    }
}
