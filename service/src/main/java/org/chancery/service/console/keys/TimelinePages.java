package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.Text;
import org.chancery.service.csca.Certificates;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.IssuedCertificate;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.DocumentSigners;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys")
class TimelinePages {
    private static final Paging LATEST_SIGNERS = new Paging(12, null);

    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final DocumentSigners signers;
    private final Installations installations;
    private final Clock clock;

    TimelinePages(
            CscaKeys cscaKeys,
            Certificates certificates,
            DocumentSigners signers,
            Installations installations,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.signers = signers;
        this.installations = installations;
        this.clock = clock;
    }

    @Bean
    static Section keysSection() {
        return new Section(
                30,
                "Keys",
                List.of(
                        new Section.Tab("Timeline", "/console/keys"),
                        new Section.Tab("Document Signers", "/console/keys/signers"),
                        new Section.Tab("Requests", "/console/keys/requests"),
                        new Section.Tab("Certificates", "/console/keys/certificates"),
                        new Section.Tab("CRLs", "/console/keys/crls"),
                        new Section.Tab("Exchange", "/console/keys/exchange"),
                        new Section.Tab("Vaults", "/console/keys/vaults"),
                        new Section.Tab("After a restore", "/console/keys/restoration")));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Timeline timeline() {
        boolean playsCsca = installations.current().plays(ServiceRole.CSCA);
        List<CscaKey> generations = cscaKeys.all();
        var groups = new ArrayList<Timeline.Group>();
        for (Line line : Line.values()) {
            List<Timeline.Bar> bars = generations.stream()
                    .filter(key -> key.line() == line)
                    .flatMap(TimelinePages::bars)
                    .toList();
            groups.add(new Timeline.Group(Text.label(line) + " line", bars));
        }
        groups.add(new Timeline.Group("Latest signers", playsCsca ? certified() : held()));
        groups.removeIf(group -> group.bars().isEmpty());
        return new Timeline(groups, generations, playsCsca, clock.instant());
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/decoder")
    Decoder offerDecoder() {
        return new Decoder(Optional.empty());
    }

    @Needs({OFFICER, AUDITOR})
    @PostMapping("/decoder")
    Reply decode(Form form) {
        return form.attempt(
                () -> {
                    byte[] file = form.file("certificate").bytes();
                    return new Decoder(
                            Optional.of(Problem.inField("certificate", () -> Decoded.of(Certificate.read(file)))));
                },
                this::offerDecoder);
    }

    private static Stream<Timeline.Bar> bars(CscaKey key) {
        Timeline.Bar root =
                bar("Generation " + key.generation(), Labels.algorithm(key), Labels.path(key), key.root(), 0);
        Stream<Timeline.Bar> link = Optional.ofNullable(key.link()).stream()
                .map(each -> bar(
                        "Link to generation " + key.generation(),
                        "From the " + each.line() + " line",
                        Labels.path(each),
                        each,
                        3));
        return Stream.concat(Stream.of(root), link);
    }

    /** The CSCA knows every signer, also those of other installations. */
    private List<Timeline.Bar> certified() {
        return certificates.newest(LATEST_SIGNERS).items().reversed().stream()
                .filter(issued -> !issued.profile().isCsca())
                .map(issued -> bar(
                        Labels.name(issued.certificate()),
                        issued.certificate().key().description(),
                        Labels.path(issued),
                        issued,
                        1))
                .toList();
    }

    private List<Timeline.Bar> held() {
        return signers.newest(LATEST_SIGNERS).items().reversed().stream()
                .flatMap(ds -> Optional.ofNullable(ds.certificate()).stream()
                        .map(certificate -> new Timeline.Bar(
                                ds.facility().name(),
                                ds.key().algorithmName(),
                                Labels.path(ds),
                                certificate,
                                1,
                                ds.revoked())))
                .toList();
    }

    private static Timeline.Bar bar(String title, String hint, String address, IssuedCertificate issued, int series) {
        return new Timeline.Bar(title, hint, address, issued.certificate(), series, issued.revokedAt() != null);
    }
}
