package org.chancery.service.governance.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.governance.DestructionCeremony;
import org.chancery.service.governance.RebindCeremony;
import org.chancery.service.governance.VaultCeremony;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class KeyRoutes {
    private final KeyRegister register;
    private final VaultCeremony vaultCeremony;
    private final RebindCeremony rebind;
    private final DestructionCeremony destruction;
    private final Approvals approvals;

    KeyRoutes(
            KeyRegister register,
            VaultCeremony vaultCeremony,
            RebindCeremony rebind,
            DestructionCeremony destruction,
            Approvals approvals) {
        this.register = register;
        this.vaultCeremony = vaultCeremony;
        this.rebind = rebind;
        this.destruction = destruction;
        this.approvals = approvals;
    }

    record KeyView(
            UUID id,
            String label,
            KeyPurpose purpose,
            String algorithm,
            String vault,
            String ckaId,
            StoredKey.State state,
            @Nullable UUID halfOf) {
        static KeyView of(StoredKey key) {
            return new KeyView(
                    key.id(),
                    key.label(),
                    key.purpose(),
                    key.algorithmName(),
                    key.vault().name(),
                    key.handle().hex(),
                    key.state(),
                    key.halfOf());
        }
    }

    record Rebinding(
            @NotEmpty @Size(max = 1000) List<@NotNull UUID> keys,
            @Name String vault) {}

    record Destruction(@Size(min = 1, max = 1000) @Nullable List<@NotNull UUID> keys) {}

    @Needs(OFFICER)
    @PostMapping("/vaults")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony addVault(Caller.Human officer, Creation creation, @Valid @RequestBody VaultCeremony.Order request) {
        return approvals.request(officer, creation, request, vaultCeremony, () -> vaultCeremony.settle(request.name()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/keys")
    Page<KeyView> keys(Paging paging) {
        return register.page(paging).map(KeyView::of);
    }

    @Needs(OFFICER)
    @PostMapping("/keys/rebindings")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony rebind(Caller.Human officer, Creation creation, @Valid @RequestBody Rebinding request) {
        return approvals.request(
                officer, creation, request, rebind, () -> rebind.settle(request.keys(), request.vault()));
    }

    @Needs(OFFICER)
    @PostMapping("/keys/destructions")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony destroy(Caller.Human officer, Creation creation, @Valid @RequestBody Destruction request) {
        return approvals.request(officer, creation, request, destruction, () -> destruction.settle(request.keys()));
    }
}
