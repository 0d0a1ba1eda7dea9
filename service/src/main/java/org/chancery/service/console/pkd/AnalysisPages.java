package org.chancery.service.console.pkd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.internal.analysis.AnalysisFormat;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Takes;
import org.chancery.service.api.Words;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Option;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Text;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.Analyses;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/analysis")
@Plays(ServiceRole.PKD)
class AnalysisPages {
    private final Analyses analyses;
    private final Catalogue catalogue;

    AnalysisPages(Analyses analyses, Catalogue catalogue) {
        this.analyses = analyses;
        this.catalogue = catalogue;
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping
    Reply show(Form form) {
        String query = "?of=" + Addresses.escaped(form.text("of")) + "&year=" + Addresses.escaped(form.text("year"));
        return form.attempt(
                () -> new AnalysisView(Optional.of(analyses.of(subject(form))), subjects(), query),
                () -> new AnalysisView(Optional.empty(), subjects(), query));
    }

    @Needs({OFFICER, AUDITOR})
    @Takes(Lane.SURVEY)
    @GetMapping("/{format}")
    Download export(@PathVariable AnalysisFormat format, Form form) {
        Analyses.Subject subject = subject(form);
        String text = format.render(analyses.of(subject), subject.title());
        return Download.of("analysis." + format, format.mediaType() + ";charset=UTF-8", text.getBytes(UTF_8));
    }

    private List<Option> subjects() {
        Stream<Option> scopes = Stream.of(
                new Option(Store.Scope.ALL, "Everything"),
                new Option(Store.Scope.TRUSTED, "What is trusted"),
                new Option(Store.Scope.OWN, "This state's own"));
        Stream<Option> lists = Paging.all(Paging.FIRST.limit(), catalogue::lists)
                .filter(Wording::isMasterList)
                .map(list -> new Option(
                        list.fingerprint(),
                        Wording.title(list) + (list.signedAt() == null ? "" : ", " + Text.date(list.signedAt()))));
        return Stream.concat(scopes, lists).toList();
    }

    /** One field chooses a scope of the store, or else a list. */
    private static Analyses.Subject subject(Form form) {
        Store.Scope scope = Words.parse(Store.Scope.class, form.text("of")).orElse(null);
        return form.checked(
                new Analyses.Subject(scope == null ? form.optional("of") : null, scope, form.integer("year")));
    }
}
