package org.chancery.service.pkd.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.ListSigner;
import org.chancery.service.pkd.ListSigners;
import org.chancery.service.pkd.MasterListCeremony;
import org.chancery.service.pkd.MasterLists;
import org.chancery.service.pkd.NewListSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/pkd")
@Plays(ServiceRole.PKD)
class PkdRoutes {
    private final ListSigners signers;
    private final NewListSigners newSigners;
    private final MasterLists lists;
    private final MasterListCeremony ceremony;
    private final Approvals approvals;

    PkdRoutes(
            ListSigners signers,
            NewListSigners newSigners,
            MasterLists lists,
            MasterListCeremony ceremony,
            Approvals approvals) {
        this.signers = signers;
        this.newSigners = newSigners;
        this.lists = lists;
        this.ceremony = ceremony;
        this.approvals = approvals;
    }

    record NewListSigner(
            @NotNull String algorithm,
            @Name String vault,

            @Pattern(regexp = Name.FORM, message = Name.RULE) @Nullable
            String classicalVault) {}

    record NewMasterList(@NotNull Line line) {}

    record ListSignerView(
            UUID id,
            Line line,
            String algorithm,
            Standing standing,
            String vault,
            @Nullable String classicalVault,
            byte[] csr,
            byte @Nullable [] certificate) {

        static ListSignerView of(ListSigner signer) {
            Algorithm algorithm = signer.key().algorithm();
            byte[] certificate =
                    signer.certificate() == null ? null : signer.certificate().encoded();
            return new ListSignerView(
                    signer.id(),
                    signer.line(),
                    algorithm.name(),
                    algorithm.standing(),
                    signer.key().vault().name(),
                    signer.key().classicalVault(),
                    signer.csr(),
                    certificate);
        }
    }

    @Needs(OFFICER)
    @PostMapping("/list-signers")
    @ResponseStatus(HttpStatus.CREATED)
    ListSignerView createSigner(Caller caller, Creation creation, @Valid @RequestBody NewListSigner request) {
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        return ListSignerView.of(creation.once(
                request,
                signers::find,
                id -> newSigners.create(id, algorithm, request.vault(), request.classicalVault(), caller.actor())));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/list-signers")
    Page<ListSignerView> signers(Paging paging) {
        return signers.page(paging).map(ListSignerView::of);
    }

    @Needs(OFFICER)
    @PostMapping("/master-lists")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony requestList(Caller.Human officer, Creation creation, @Valid @RequestBody NewMasterList request) {
        return approvals.request(officer, creation, request, ceremony, () -> ceremony.settle(request.line()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/master-lists")
    Page<MasterLists.SignedList> lists(Paging paging) {
        return lists.page(paging);
    }
}
