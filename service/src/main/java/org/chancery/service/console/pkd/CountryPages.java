package org.chancery.service.console.pkd;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.text.Collator;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Form;
import org.chancery.service.console.Section;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.Freshness;
import org.chancery.service.store.Requirements;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd")
@Plays(ServiceRole.PKD)
class CountryPages {
    private static final List<Freshness.State> BY_URGENCY =
            List.of(Freshness.State.FRESH, Freshness.State.MISSING, Freshness.State.STALE);

    private final Catalogue catalogue;
    private final Freshness freshness;
    private final Requirements requirements;
    private final Clock clock;

    CountryPages(Catalogue catalogue, Freshness freshness, Requirements requirements, Clock clock) {
        this.catalogue = catalogue;
        this.freshness = freshness;
        this.requirements = requirements;
        this.clock = clock;
    }

    @Bean
    static Section pkdSection() {
        return new Section(
                60,
                "PKD",
                List.of(
                        new Section.Tab("Countries", "/console/pkd"),
                        new Section.Tab("Certificates", "/console/pkd/certificates"),
                        new Section.Tab("Imports", "/console/pkd/imports"),
                        new Section.Tab("Lists", "/console/pkd/lists"),
                        new Section.Tab("Trust", "/console/pkd/trust"),
                        new Section.Tab("CRLs", "/console/pkd/crls"),
                        new Section.Tab("Analysis", "/console/pkd/analysis")));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping
    CountryList list(Form form, Paging paging) {
        List<KeyTrust> keys = catalogue.keys();
        List<CountryList.Country> all = countries(keys);
        long trusted = keys.stream().filter(KeyTrust::trusted).count();
        return new CountryList(
                paging.of(all.stream()
                        .filter(country -> country.isNamed(form.text("name")))
                        .toList()),
                all.size(),
                trusted,
                keys.size() - trusted,
                all.stream().mapToLong(CountryList.Country::certificates).sum());
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/countries/{segment}")
    CountryDetail show(@PathVariable String segment) {
        String code = segment.equals(Wording.NO_COUNTRY) ? "" : segment;
        if (!code.matches("([A-Z]{2,3})?")) {
            throw Problem.notFound("country", segment);
        }
        Instant now = clock.instant();
        return new CountryDetail(
                code,
                Lineage.of(
                        catalogue.keys().stream()
                                .filter(key -> key.id().country().equals(code))
                                .toList(),
                        now),
                catalogue.certificatesByCountry().getOrDefault(code, 0L),
                freshness.at(now).stream()
                        .filter(csca -> csca.country().equals(code))
                        .toList(),
                requirements.of(code));
    }

    private List<CountryList.Country> countries(List<KeyTrust> keys) {
        Map<String, List<KeyTrust>> keysOf =
                keys.stream().collect(groupingBy(key -> key.id().country()));
        Map<String, Freshness.State> crls = freshness.at(clock.instant()).stream()
                .collect(toMap(
                        Freshness.OfCsca::country,
                        Freshness.OfCsca::state,
                        BinaryOperator.maxBy(Comparator.comparingInt(BY_URGENCY::indexOf))));
        return catalogue.certificatesByCountry().entrySet().stream()
                .map(held -> new CountryList.Country(
                        held.getKey(),
                        keysOf.getOrDefault(held.getKey(), List.of()),
                        held.getValue(),
                        Optional.ofNullable(crls.get(held.getKey()))))
                .sorted(Comparator.comparing(
                        country -> Wording.country(country.code()), Collator.getInstance(Locale.ENGLISH)))
                .toList();
    }
}
