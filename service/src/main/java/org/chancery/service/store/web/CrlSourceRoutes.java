package org.chancery.service.store.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import java.time.Clock;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.CrlFetching;
import org.chancery.service.store.CrlSource;
import org.chancery.service.store.CrlSources;
import org.chancery.service.store.Freshness;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/trust")
@Plays(ServiceRole.PKD)
class CrlSourceRoutes {
    private final CrlSources sources;
    private final CrlFetching fetching;
    private final Freshness freshness;
    private final Clock clock;

    CrlSourceRoutes(CrlSources sources, CrlFetching fetching, Freshness freshness, Clock clock) {
        this.sources = sources;
        this.fetching = fetching;
        this.freshness = freshness;
        this.clock = clock;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR, ADMINISTRATOR})
    @GetMapping("/freshness")
    Page<Freshness.OfCsca> freshness(Paging paging) {
        return paging.of(freshness.at(clock.instant()));
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/crl-sources")
    @ResponseStatus(HttpStatus.CREATED)
    CrlSource approve(Caller caller, Creation creation, @Valid @RequestBody CrlSources.NewCrlSource request) {
        return sources.approve(creation, request, caller.actor());
    }

    @Needs({OFFICER, OPERATOR, AUDITOR, ADMINISTRATOR})
    @GetMapping("/crl-sources")
    Page<CrlSource> sources(Paging paging) {
        return paging.of(sources.all());
    }

    @Needs({OFFICER, OPERATOR, ADMINISTRATOR})
    @PostMapping("/crl-sources/{id}/fetch")
    CrlSource fetch(Caller caller, @PathVariable UUID id) {
        fetching.fetch(sources.get(id), caller.actor());
        return sources.get(id);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/crl-sources/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Caller caller, @PathVariable UUID id) {
        sources.remove(id, caller.actor());
    }
}
