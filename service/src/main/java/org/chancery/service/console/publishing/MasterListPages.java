package org.chancery.service.console.publishing;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.ListKind;
import org.chancery.service.pkd.ListSigners;
import org.chancery.service.pkd.ListWatch;
import org.chancery.service.pkd.MasterListCeremony;
import org.chancery.service.pkd.MasterListRequest;
import org.chancery.service.pkd.PublishedFiles;
import org.chancery.service.pkd.Reach;
import org.chancery.service.pkd.Selection;
import org.chancery.service.pkd.SignedLists;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/publishing")
@Plays(ServiceRole.PKD)
class MasterListPages {
    private static final String PATH = "/console/pkd/publishing";
    private static final Selection FIRST_POLICY = new Selection(Reach.OWN, List.of(), List.of(), true, false);
    private static final Map<String, String> TITLES =
            Map.of("crl", "CRL", "master-list", "Master list", "deviation-list", "Deviation list");

    private final SignedLists lists;
    private final ListSigners signers;
    private final ListWatch watch;
    private final PublishedFiles files;
    private final MasterListCeremony ceremony;
    private final Approvals approvals;
    private final Clock clock;

    MasterListPages(
            SignedLists lists,
            ListSigners signers,
            ListWatch watch,
            PublishedFiles files,
            MasterListCeremony ceremony,
            Approvals approvals,
            Clock clock) {
        this.lists = lists;
        this.signers = signers;
        this.watch = watch;
        this.files = files;
        this.ceremony = ceremony;
        this.approvals = approvals;
        this.clock = clock;
    }

    @Bean
    static Section publishingSection() {
        return new Section(
                65,
                "Publishing",
                List.of(
                        new Section.Tab("Master lists", PATH),
                        new Section.Tab("Deviation lists", PATH + "/deviation-lists"),
                        new Section.Tab("List signers", PATH + "/signers"),
                        new Section.Tab("LDAP and LDIF", PATH + "/directories")));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    MasterLists show(Paging paging) {
        Instant now = clock.instant();
        List<MasterLists.Current> editions = Arrays.stream(Edition.values())
                .map(edition -> new MasterLists.Current(
                        edition,
                        lists.latest(ListKind.MASTER_LIST, edition)
                                .map(list -> new MasterLists.Published(
                                        list, ceremony.policyOf(list), watch.outdated(list, now)))))
                .toList();
        return new MasterLists(
                editions,
                signers.anyActive(ListKind.MASTER_LIST, now),
                urls(),
                lists.newest(ListKind.MASTER_LIST, paging));
    }

    @Needs(OFFICER)
    @GetMapping("/master-lists/{edition}")
    MasterListForm offer(@PathVariable Edition edition) {
        return new MasterListForm(
                edition,
                lists.latest(ListKind.MASTER_LIST, edition)
                        .map(ceremony::policyOf)
                        .orElse(FIRST_POLICY));
    }

    @Needs(OFFICER)
    @PostMapping("/master-lists/{edition}")
    Reply request(Caller.Human officer, @PathVariable Edition edition, Form form) {
        return form.attempt(
                () -> {
                    MasterListRequest request = form.checked(read(edition, form));
                    return Addresses.requested(approvals.request(
                            officer,
                            form.creation(officer),
                            request,
                            ceremony,
                            () -> ceremony.settle(edition, request.selection())));
                },
                () -> offer(edition));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/lists/{id}/{name}")
    Download download(@PathVariable UUID id, @PathVariable String name) {
        return Download.of(name, "application/pkcs7-mime", lists.encoded(id));
    }

    /** The fields for foreign certificates are sent even while they are hidden. */
    private static MasterListRequest read(Edition edition, Form form) {
        Reach reach = form.choice("reach", Reach.class);
        return reach == Reach.OWN
                ? new MasterListRequest(edition, reach, null, null, null, null)
                : new MasterListRequest(
                        edition,
                        reach,
                        codes(form.text("countries")),
                        codes(form.text("except")),
                        form.flag("links"),
                        form.flag("expired"));
    }

    private static List<String> codes(String typed) {
        return Arrays.stream(typed.split("[\\s,;]+", -1))
                .filter(code -> !code.isEmpty())
                .toList();
    }

    /** Those that always give the newest. The index names every certificate besides. */
    private List<MasterLists.StableUrl> urls() {
        var urls = new ArrayList<MasterLists.StableUrl>();
        for (Line line : Line.values()) {
            files.newest(CertificateKind.ROOT, line)
                    .ifPresent(_ -> urls.add(
                            new MasterLists.StableUrl("CSCA certificate", "/published/csca/" + line + ".cer")));
            files.newest(CertificateKind.LINK, line)
                    .ifPresent(_ -> urls.add(
                            new MasterLists.StableUrl("Link certificate", "/published/links/" + line + ".cer")));
        }
        files.all().stream()
                .filter(file -> TITLES.containsKey(file.kind()))
                .forEach(file -> urls.add(
                        new MasterLists.StableUrl(TITLES.getOrDefault(file.kind(), file.kind()), file.path())));
        urls.add(new MasterLists.StableUrl("Index of all files", "/published/index.json"));
        return urls;
    }
}
