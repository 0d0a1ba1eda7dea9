package org.chancery.service.console.pkd;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.AnchorViews;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.TrustRequests;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/keys/{fingerprint}")
@Plays(ServiceRole.PKD)
class AnchorPages {
    private final AnchorViews anchors;
    private final Catalogue catalogue;
    private final TrustRequests requests;

    AnchorPages(AnchorViews anchors, Catalogue catalogue, TrustRequests requests) {
        this.anchors = anchors;
        this.catalogue = catalogue;
        this.requests = requests;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping
    AnchorDetail show(@PathVariable String fingerprint) {
        return new AnchorDetail(anchors.get(fingerprint), key(fingerprint));
    }

    /** The officer types what the state sent. A button alone would confirm the file by itself. */
    @Needs(OFFICER)
    @PostMapping("/confirmation")
    Reply confirm(Caller.Human officer, @PathVariable String fingerprint, Form form) {
        KeyTrust key = key(fingerprint);
        return form.attempt(
                () -> {
                    String sent = Fingerprints.typed("fingerprints", form.text("fingerprints"));
                    if (key.certificates().stream()
                            .noneMatch(csca -> csca.fingerprint().equals(sent))) {
                        throw Problem.invalid(
                                "fingerprints",
                                "is not the fingerprint of any certificate of this key. If you typed it as it was sent, do not trust the key");
                    }
                    return Addresses.requested(requests.confirm(
                            officer, form.creation(officer), new TrustRequests.NewConfirmation(List.of(sent))));
                },
                () -> show(fingerprint));
    }

    @Needs(OFFICER)
    @PostMapping("/distrust")
    Reply distrust(Caller.Human officer, @PathVariable String fingerprint, Form form) {
        return form.attempt(
                () -> Addresses.requested(requests.distrust(
                        officer,
                        form.creation(officer),
                        new TrustRequests.NewDistrust(fingerprint, form.note("reason")))),
                () -> show(fingerprint));
    }

    private KeyTrust key(String fingerprint) {
        return catalogue
                .keyIn(fingerprint)
                .orElseThrow(() -> Problem.notFound("CSCA or link certificate with the fingerprint", fingerprint));
    }
}
