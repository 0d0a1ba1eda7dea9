package org.chancery.service.console.pkd;

import static java.util.stream.Collectors.groupingBy;
import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.CrlFetching;
import org.chancery.service.store.CrlSources;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.Freshness;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/crls")
@Plays(ServiceRole.PKD)
class ForeignCrlPages {
    private static final String PATH = "/console/pkd/crls";
    private static final List<Freshness.State> URGENCY =
            List.of(Freshness.State.STALE, Freshness.State.FRESH, Freshness.State.MISSING);

    private final CrlSources sources;
    private final CrlFetching fetching;
    private final Freshness freshness;
    private final Store store;
    private final Clock clock;

    ForeignCrlPages(CrlSources sources, CrlFetching fetching, Freshness freshness, Store store, Clock clock) {
        this.sources = sources;
        this.fetching = fetching;
        this.freshness = freshness;
        this.store = store;
        this.clock = clock;
    }

    /** What has gone stale comes first, and what never was here last. */
    @Needs({OFFICER, OPERATOR, AUDITOR, ADMINISTRATOR})
    @GetMapping
    CrlBoard show(Paging paging) {
        List<Freshness.OfCsca> all = freshness.at(clock.instant()).stream()
                .sorted(Comparator.comparingInt(csca -> URGENCY.indexOf(csca.state())))
                .toList();
        return new CrlBoard(
                sources.all(),
                paging.of(all),
                all.stream().collect(groupingBy(Freshness.OfCsca::state, Collectors.counting())));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/{fingerprint}/file")
    Download download(@PathVariable String fingerprint) {
        String plain = Fingerprints.typed("fingerprint", fingerprint);
        byte[] crl = store.encoded(plain).orElseThrow(() -> Problem.notFound("CRL with the fingerprint", plain));
        return Download.of(plain.substring(0, 8) + ".crl", "application/pkix-crl", crl);
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/sources")
    Reply approve(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    var request =
                            form.checked(new CrlSources.NewCrlSource(form.required("url"), form.integer("everyHours")));
                    sources.approve(form.creation(caller), request, caller.actor());
                    return Redirect.to(PATH).saying("The address is approved. It is fetched by itself from now on.");
                },
                () -> show(Paging.FIRST));
    }

    @Needs({OFFICER, OPERATOR, ADMINISTRATOR})
    @PostMapping("/sources/{id}/fetch")
    Redirect fetch(Caller caller, @PathVariable UUID id) {
        fetching.fetch(sources.get(id), caller.actor());
        return Redirect.to(PATH)
                .saying(
                        sources.get(id).problem() == null
                                ? "A current CRL came."
                                : "No current CRL came. Its row says why.");
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/sources/{id}/removal")
    Redirect remove(Caller caller, @PathVariable UUID id) {
        sources.remove(id, caller.actor());
        return Redirect.to(PATH).saying("The address is no longer fetched. Its CRLs stay.");
    }
}
