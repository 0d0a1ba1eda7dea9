package org.chancery.service.console.pkd;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Text;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Decisions;
import org.chancery.service.store.ListSummary;
import org.chancery.service.store.Requirements;
import org.chancery.service.store.TrustRequests;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/trust")
@Plays(ServiceRole.PKD)
class TrustPages {
    private final Catalogue catalogue;
    private final Decisions decisions;
    private final Requirements requirements;
    private final TrustRequests requests;

    TrustPages(Catalogue catalogue, Decisions decisions, Requirements requirements, TrustRequests requests) {
        this.catalogue = catalogue;
        this.decisions = decisions;
        this.requirements = requirements;
        this.requests = requests;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping
    TrustBoard show(Paging paging) {
        List<KeyTrust> waiting = catalogue.keys().stream()
                .filter(key -> key.awaitsConfirmation() || key.status() == KeyTrust.Status.LAPSED)
                .toList();
        return new TrustBoard(
                waiting, requirements.all(), decisions.newest(paging).map(this::worded));
    }

    @Needs(OFFICER)
    @PostMapping("/confirmations")
    Reply confirm(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    form.required("fingerprints");
                    var request = form.checked(new TrustRequests.NewConfirmation(form.lines("fingerprints")));
                    return Addresses.requested(requests.confirm(officer, form.creation(officer), request));
                },
                () -> show(Paging.FIRST));
    }

    @Needs(OFFICER)
    @PostMapping("/requirements")
    Reply require(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    form.required("from");
                    var request =
                            form.checked(new TrustRequests.NewRequirement(form.required("country"), form.date("from")));
                    return Addresses.requested(requests.require(officer, form.creation(officer), request));
                },
                () -> show(Paging.FIRST));
    }

    @Needs(OFFICER)
    @PostMapping("/requirements/{country}/end")
    Reply lift(Caller.Human officer, @PathVariable String country, Form form) {
        var request = new TrustRequests.NewRequirement(country, null);
        return form.attempt(
                () -> Addresses.requested(requests.require(officer, form.creation(officer), request)),
                () -> show(Paging.FIRST));
    }

    private TrustBoard.Ruled worded(Decisions.Sitting sitting) {
        return switch (sitting.first()) {
            case Decision.Accepted accepted ->
                about(
                        sitting,
                        "Trusted " + Text.count(sitting.subjects(), "certificate") + " of a list",
                        accepted.list());
            case Decision.Confirmed confirmed ->
                about(
                        sitting,
                        sitting.subjects() == 1
                                ? "Confirmed a key"
                                : "Confirmed " + sitting.subjects() + " certificates, among them",
                        confirmed.subject());
            case Decision.Distrusted distrusted ->
                about(sitting, "Distrusted: " + distrusted.reason(), distrusted.subject());
        };
    }

    private TrustBoard.Ruled about(Decisions.Sitting sitting, String act, String fingerprint) {
        Optional<ListSummary> list = catalogue.list(fingerprint);
        if (list.isPresent()) {
            return new TrustBoard.Ruled(sitting, act, Wording.title(list.get()), Wording.listPath(fingerprint));
        }
        String name = catalogue
                .keyIn(fingerprint)
                .map(key -> Wording.country(key.id().country()) + ": " + Wording.name(key))
                .orElse(fingerprint);
        return new TrustBoard.Ruled(sitting, act, name, Wording.keyPath(fingerprint));
    }
}
