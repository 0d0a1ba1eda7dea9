package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.governance.DestructionCeremony;
import org.chancery.service.governance.VaultCeremony;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/vaults")
class VaultPages {
    private final Vaults vaults;
    private final KeyRegister register;
    private final VaultCeremony adding;
    private final DestructionCeremony destruction;
    private final Approvals approvals;

    VaultPages(
            Vaults vaults,
            KeyRegister register,
            VaultCeremony adding,
            DestructionCeremony destruction,
            Approvals approvals) {
        this.vaults = vaults;
        this.register = register;
        this.adding = adding;
        this.destruction = destruction;
        this.approvals = approvals;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    VaultList list(Paging paging) {
        return new VaultList(VaultState.all(vaults), paging.of(register.retired()));
    }

    @Needs(OFFICER)
    @PostMapping
    Reply add(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var order = form.checked(new VaultCeremony.Order(form.required("name")));
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), order, adding, () -> adding.settle(order.name())));
                },
                () -> list(Paging.FIRST));
    }

    @Needs(OFFICER)
    @PostMapping("/destruction")
    Reply destroy(Caller.Human officer, Form form) {
        DestructionCeremony.Plan plan = destruction.settle(null);
        return form.attempt(
                () -> Addresses.requested(
                        approvals.request(officer, form.creation(officer), plan, destruction, () -> plan)),
                () -> list(Paging.FIRST));
    }
}
