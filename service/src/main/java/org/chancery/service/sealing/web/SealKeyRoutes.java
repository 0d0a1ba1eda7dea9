package org.chancery.service.sealing.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.COURIER;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Objects;
import java.util.UUID;
import org.chancery.seal.Suite;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.sealing.FacilityKeys;
import org.chancery.service.sealing.SenderCeremony;
import org.chancery.service.sealing.Senders;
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
@RequestMapping("/api/v1/seal")
@Plays(ServiceRole.SIGNER)
class SealKeyRoutes {
    private static final int DEFAULT_DAYS = 730;

    private final FacilityKeys keys;
    private final Senders senders;
    private final SenderCeremony registration;
    private final Facilities facilities;
    private final Approvals approvals;

    SealKeyRoutes(
            FacilityKeys keys,
            Senders senders,
            SenderCeremony registration,
            Facilities facilities,
            Approvals approvals) {
        this.keys = keys;
        this.senders = senders;
        this.registration = registration;
        this.facilities = facilities;
        this.approvals = approvals;
    }

    record NewKey(
            @Name String facility,
            @Nullable Suite suite,
            @Min(1) @Max(3660) @Nullable Integer validDays) {}

    record NewSender(
            @Name String name,
            @Name String facility,
            @NotNull byte[] certificate,
            @NotNull String fingerprint) {}

    @Needs(ADMINISTRATOR)
    @PostMapping("/keys")
    @ResponseStatus(HttpStatus.CREATED)
    FacilityKeys.Key create(Caller caller, Creation creation, @Valid @RequestBody NewKey request) {
        Facility facility = facilities.named(request.facility());
        Suite suite = Objects.requireNonNullElse(request.suite(), Suite.POST_QUANTUM);
        int days = Objects.requireNonNullElse(request.validDays(), DEFAULT_DAYS);
        return creation.once(request, keys::find, id -> keys.create(id, facility, suite, days, caller.actor()));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, SUBMITTER, COURIER})
    @GetMapping("/keys")
    Page<FacilityKeys.Key> keys(Caller caller, Paging paging) {
        return keys.page(paging, caller);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/keys/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void destroy(Caller caller, @PathVariable UUID id) {
        keys.destroy(id, caller.actor());
    }

    @Needs(OFFICER)
    @PostMapping("/senders")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony register(Caller.Human officer, Creation creation, @Valid @RequestBody NewSender request) {
        return approvals.request(
                officer,
                creation,
                request,
                registration,
                () -> registration.settle(
                        request.name(), request.facility(), request.certificate(), request.fingerprint()));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping("/senders")
    Page<Senders.Sender> senders(Paging paging) {
        return senders.page(paging);
    }

    @Needs({OFFICER, ADMINISTRATOR})
    @DeleteMapping("/senders/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revoke(Caller caller, @PathVariable UUID id) {
        senders.revoke(id, caller.actor());
    }
}
