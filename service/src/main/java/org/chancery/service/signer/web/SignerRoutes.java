package org.chancery.service.signer.web;

import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.NewSigners;
import org.chancery.service.signer.SignerInbox;
import org.chancery.service.signer.SignerRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/signer")
@Plays(ServiceRole.SIGNER)
class SignerRoutes {
    private final DocumentSigners signers;
    private final NewSigners newSigners;
    private final SignerInbox inbox;
    private final Clock clock;

    SignerRoutes(DocumentSigners signers, NewSigners newSigners, SignerInbox inbox, Clock clock) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.inbox = inbox;
        this.clock = clock;
    }

    record SignerView(
            UUID id,
            String facility,
            Line line,
            String algorithm,
            Standing standing,
            String vault,
            Ds.State state,
            List<String> documentTypes,
            long limit,
            long used,
            @Nullable Instant signsUntil,
            byte[] csr,
            byte @Nullable [] certificate) {}

    @Needs(OFFICER)
    @PostMapping("/document-signers")
    @ResponseStatus(HttpStatus.CREATED)
    SignerView create(Caller caller, Creation creation, @Valid @RequestBody SignerRequest request) {
        return view(creation.once(request, signers::find, id -> newSigners.create(id, request, caller.actor())));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping("/document-signers")
    Page<SignerView> list(Paging paging) {
        return signers.page(paging).map(this::view);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/document-signers/{id}")
    SignerView get(Caller caller, @PathVariable UUID id) {
        return view(signers.find(id)
                .filter(ds -> caller.sees(ds.facility()))
                .orElseThrow(() -> Problem.notFound("Document Signer", id)));
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER, AGENT})
    @GetMapping("/trust")
    SignerInbox.Trust trust() {
        return inbox.trust();
    }

    private SignerView view(Ds ds) {
        Optional<Certificate> certificate = Optional.ofNullable(ds.certificate());
        return new SignerView(
                ds.id(),
                ds.facility().name(),
                ds.line(),
                ds.key().algorithm().name(),
                ds.key().algorithm().standing(),
                ds.key().vault().name(),
                ds.state(clock.instant()),
                certificate.map(Certificate::documentTypes).orElse(List.of()),
                ds.limit(),
                ds.reserved(),
                ds.usage().map(Interval::notAfter).orElse(null),
                ds.csr(),
                certificate.map(Certificate::encoded).orElse(null));
    }
}
