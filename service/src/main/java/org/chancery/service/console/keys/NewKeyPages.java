package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.OFFICER;

import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Upload;
import org.chancery.service.csca.AdoptionCeremony;
import org.chancery.service.csca.AdoptionPlans;
import org.chancery.service.csca.AdoptionRequest;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.KeyCeremony;
import org.chancery.service.csca.KeyPlans;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys")
@Plays(ServiceRole.CSCA)
class NewKeyPages {
    private final CscaKeys cscaKeys;
    private final KeyPlans plans;
    private final KeyCeremony ceremony;
    private final AdoptionPlans adoptionPlans;
    private final AdoptionCeremony adoption;
    private final Approvals approvals;
    private final Vaults vaults;

    NewKeyPages(
            CscaKeys cscaKeys,
            KeyPlans plans,
            KeyCeremony ceremony,
            AdoptionPlans adoptionPlans,
            AdoptionCeremony adoption,
            Approvals approvals,
            Vaults vaults) {
        this.cscaKeys = cscaKeys;
        this.plans = plans;
        this.ceremony = ceremony;
        this.adoptionPlans = adoptionPlans;
        this.adoption = adoption;
        this.approvals = approvals;
        this.vaults = vaults;
    }

    @Needs(OFFICER)
    @GetMapping("/rollover")
    KeyForm offerKey() {
        return new KeyForm(vaults.names(), cscaKeys.all().isEmpty());
    }

    @Needs(OFFICER)
    @PostMapping("/rollover")
    Reply requestKey(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    KeyRequest request = KeyForm.read(form, "");
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), request, ceremony, () -> plans.settle(request)));
                },
                this::offerKey);
    }

    @Needs(OFFICER)
    @GetMapping("/adoption")
    AdoptionForm offerAdoption() {
        return new AdoptionForm(vaults.names());
    }

    @Needs(OFFICER)
    @PostMapping("/adoption")
    Reply adopt(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var request = form.checked(new AdoptionRequest(
                            form.required("vault"),
                            form.files("certificates").stream()
                                    .map(Upload::bytes)
                                    .toList(),
                            form.file("crl").bytes(),
                            form.optional("algorithm"),
                            form.lines("waivers"),
                            form.flag("acceptWrappable"),
                            form.secret("pins").isEmpty() ? null : form.secret("pins")));
                    return Addresses.requested(approvals.request(
                            officer,
                            form.creation(officer),
                            request.withoutPin(),
                            adoption,
                            () -> adoptionPlans.settle(request)));
                },
                this::offerAdoption);
    }
}
