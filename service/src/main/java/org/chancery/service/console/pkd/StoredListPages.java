package org.chancery.service.console.pkd;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Option;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Text;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Diffs;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.ListSummary;
import org.chancery.service.store.Store;
import org.chancery.service.store.TrustRequests;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd")
@Plays(ServiceRole.PKD)
class StoredListPages {
    private final Catalogue catalogue;
    private final Store store;
    private final Diffs diffs;
    private final TrustRequests requests;

    StoredListPages(Catalogue catalogue, Store store, Diffs diffs, TrustRequests requests) {
        this.catalogue = catalogue;
        this.store = store;
        this.diffs = diffs;
        this.requests = requests;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/lists")
    ListIndex list(Paging paging) {
        return new ListIndex(catalogue.lists(paging));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/lists/{fingerprint}")
    ListDetail show(@PathVariable String fingerprint, Form form) {
        ListSummary list = summary(fingerprint);
        String from = Objects.requireNonNullElse(form.optional("from"), Diffs.STORE);
        return new ListDetail(
                list,
                catalogue.keysBehind(fingerprint),
                Optional.of(list).filter(Wording::isMasterList).map(master -> compared(master, from)));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/lists/{fingerprint}/file")
    Download download(@PathVariable String fingerprint) {
        ListSummary list = summary(fingerprint);
        String name = list.country() + "-" + fingerprint.substring(0, 8) + (Wording.isMasterList(list) ? ".ml" : ".dl");
        return Download.of(
                name, "application/pkcs7-mime", store.encoded(fingerprint).orElseThrow());
    }

    @Needs(OFFICER)
    @PostMapping("/lists/{fingerprint}/acceptance")
    Reply accept(Caller.Human officer, @PathVariable String fingerprint, Form form) {
        var request = new TrustRequests.NewAcceptance(fingerprint, form.all("except"));
        return form.attempt(
                () -> Addresses.requested(requests.accept(officer, form.creation(officer), request)),
                () -> show(fingerprint, form));
    }

    @Needs(OFFICER)
    @PostMapping("/lists/{fingerprint}/distrust")
    Reply distrust(Caller.Human officer, @PathVariable String fingerprint, Form form) {
        return form.attempt(
                () -> Addresses.requested(requests.distrust(
                        officer,
                        form.creation(officer),
                        new TrustRequests.NewDistrust(fingerprint, form.note("reason")))),
                () -> show(fingerprint, form));
    }

    /** A distrust names a list or a key, and does not say which. */
    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/objects/{fingerprint}")
    Redirect find(@PathVariable String fingerprint) {
        String plain = Fingerprints.typed("fingerprint", fingerprint);
        return Redirect.to(catalogue.list(plain).isPresent() ? Wording.listPath(plain) : Wording.keyPath(plain));
    }

    private ListSummary summary(String fingerprint) {
        return catalogue
                .list(fingerprint)
                .orElseThrow(() -> Problem.notFound("list with the fingerprint", fingerprint));
    }

    private ListDetail.Comparison compared(ListSummary list, String from) {
        List<Option> others = Paging.all(Paging.FIRST.limit(), catalogue::lists)
                .filter(other -> Wording.isMasterList(other)
                        && other.country().equals(list.country())
                        && !other.fingerprint().equals(list.fingerprint()))
                .map(other -> new Option(
                        other.fingerprint(),
                        other.signedAt() == null
                                ? "A list without a date"
                                : "The list of " + Text.time(other.signedAt())))
                .toList();
        return new ListDetail.Comparison(
                diffs.between(from, list.fingerprint(), Diffs.USUAL_HORIZON), from.equals(Diffs.STORE), others);
    }
}
