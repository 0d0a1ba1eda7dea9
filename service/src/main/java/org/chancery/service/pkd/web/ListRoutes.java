package org.chancery.service.pkd.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Declaration;
import org.chancery.service.pkd.DeviationListCeremony;
import org.chancery.service.pkd.MasterListCeremony;
import org.chancery.service.pkd.MasterListRequest;
import org.chancery.service.pkd.SignedLists;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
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
class ListRoutes {
    private final SignedLists lists;
    private final MasterListCeremony masterLists;
    private final DeviationListCeremony deviationLists;
    private final Approvals approvals;

    ListRoutes(
            SignedLists lists,
            MasterListCeremony masterLists,
            DeviationListCeremony deviationLists,
            Approvals approvals) {
        this.lists = lists;
        this.masterLists = masterLists;
        this.deviationLists = deviationLists;
        this.approvals = approvals;
    }

    record NewDeviationList(
            @Size(max = 100) @Nullable List<@NotNull @Valid Declaration> add,
            @Nullable List<@NotNull UUID> withdraw) {}

    @Needs(OFFICER)
    @PostMapping("/master-lists")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony requestMasterList(Caller.Human officer, Creation creation, @Valid @RequestBody MasterListRequest request) {
        return approvals.request(
                officer,
                creation,
                request,
                masterLists,
                () -> masterLists.settle(request.edition(), request.selection()));
    }

    @Needs(OFFICER)
    @PostMapping("/deviation-lists")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony requestDeviationList(
            Caller.Human officer, Creation creation, @Valid @RequestBody NewDeviationList request) {
        List<Declaration> additions = Objects.requireNonNullElse(request.add(), List.of());
        List<UUID> withdrawals = Objects.requireNonNullElse(request.withdraw(), List.of());
        return approvals.request(
                officer, creation, request, deviationLists, () -> deviationLists.settle(additions, withdrawals));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/deviations")
    Page<DeviationListCeremony.Declared> deviations(Paging paging) {
        return paging.of(deviationLists.inForce());
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/lists")
    Page<SignedLists.SignedList> lists(Paging paging) {
        return lists.page(paging);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/lists/{id}/file")
    ResponseEntity<byte[]> file(@PathVariable UUID id) {
        return ResponseEntity.ok().contentType(PublishedRoutes.SIGNED_LIST).body(lists.encoded(id));
    }
}
