package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Standing;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.KeyCeremony;
import org.chancery.service.csca.KeyPlans;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/csca/keys")
@Plays(ServiceRole.CSCA)
class CscaKeyRoutes {
    private final CscaKeys cscaKeys;
    private final KeyPlans plans;
    private final KeyCeremony ceremony;
    private final Approvals approvals;
    private final Installations installations;
    private final Vaults vaults;

    CscaKeyRoutes(
            CscaKeys cscaKeys,
            KeyPlans plans,
            KeyCeremony ceremony,
            Approvals approvals,
            Installations installations,
            Vaults vaults) {
        this.cscaKeys = cscaKeys;
        this.plans = plans;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.installations = installations;
        this.vaults = vaults;
    }

    record KeyView(
            UUID id,
            Line line,
            int generation,
            String algorithm,
            Standing standing,
            String vault,
            CertificateView root,
            @Nullable CertificateView link) {

        static KeyView of(CscaKey key) {
            Algorithm algorithm = key.key().algorithm();
            return new KeyView(
                    key.id(),
                    key.line(),
                    key.generation(),
                    algorithm.name(),
                    algorithm.standing(),
                    key.key().vault().name(),
                    CertificateView.of(key.root()),
                    key.link() == null ? null : CertificateView.of(key.link()));
        }
    }

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony request(Caller.Human officer, Creation creation, @Valid @RequestBody KeyRequest request) {
        return approvals.request(
                officer,
                creation,
                request,
                ceremony,
                () -> plans.settle(request, installations.current(), vaults.all()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Page<KeyView> list(Paging paging) {
        return cscaKeys.page(paging).map(KeyView::of);
    }
}
