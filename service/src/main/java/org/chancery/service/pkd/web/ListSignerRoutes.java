package org.chancery.service.pkd.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.ListRotation;
import org.chancery.service.pkd.ListRotationCeremony;
import org.chancery.service.pkd.ListRotationRequest;
import org.chancery.service.pkd.ListRotations;
import org.chancery.service.pkd.ListSigner;
import org.chancery.service.pkd.ListSignerRequest;
import org.chancery.service.pkd.ListSigners;
import org.chancery.service.pkd.NewListSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/pkd")
@Plays(ServiceRole.PKD)
class ListSignerRoutes {
    private final ListSigners signers;
    private final NewListSigners newSigners;
    private final ListRotations rotations;
    private final ListRotationCeremony ceremony;
    private final Approvals approvals;

    ListSignerRoutes(
            ListSigners signers,
            NewListSigners newSigners,
            ListRotations rotations,
            ListRotationCeremony ceremony,
            Approvals approvals) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.rotations = rotations;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record ListSignerView(
            UUID id,
            ListKind kind,
            Line line,
            String algorithm,
            Standing standing,
            String vault,
            @Nullable String classicalVault,
            boolean live,
            @Nullable UUID rotation,
            @Nullable Instant signsFrom,
            @Nullable Instant signsUntil,
            byte[] csr,
            byte @Nullable [] certificate) {
        static ListSignerView of(ListSigner signer) {
            Algorithm algorithm = signer.key().algorithm();
            return new ListSignerView(
                    signer.id(),
                    signer.kind(),
                    signer.line(),
                    algorithm.name(),
                    algorithm.standing(),
                    signer.key().vault().name(),
                    signer.key().classicalVault(),
                    signer.key().live(),
                    signer.turn() == null ? null : signer.turn().rotation(),
                    signer.usage().map(Interval::notBefore).orElse(null),
                    signer.usage().map(Interval::notAfter).orElse(null),
                    signer.csr(),
                    signer.certificate() == null ? null : signer.certificate().encoded());
        }
    }

    @Needs(OFFICER)
    @PostMapping("/list-signers")
    @ResponseStatus(HttpStatus.CREATED)
    ListSignerView createSigner(Caller caller, Creation creation, @Valid @RequestBody ListSignerRequest request) {
        return ListSignerView.of(newSigners.create(creation, request, caller.actor()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/list-signers")
    Page<ListSignerView> signers(Paging paging) {
        return signers.page(paging).map(ListSignerView::of);
    }

    @Needs(OFFICER)
    @PostMapping("/list-rotations")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony requestRotation(Caller.Human officer, Creation creation, @Valid @RequestBody ListRotationRequest request) {
        ListRotation.Rule rule = request.rule();
        return approvals.request(officer, creation, request, ceremony, () -> rule);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/list-rotations")
    Page<ListRotation> rotations(Paging paging) {
        return paging.of(rotations.all());
    }

    @Needs(OFFICER)
    @DeleteMapping("/list-rotations/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void stopRotation(Caller caller, @PathVariable UUID id) {
        rotations.stop(id, caller.actor());
    }
}
