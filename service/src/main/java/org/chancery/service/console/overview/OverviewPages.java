package org.chancery.service.console.overview;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Section;
import org.chancery.service.console.keys.VaultState;
import org.chancery.service.document.Throughput;
import org.chancery.service.encoding.Agent;
import org.chancery.service.encoding.Agents;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.Outlooks;
import org.chancery.service.vault.Vaults;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class OverviewPages {
    private final Tasks tasks;
    private final Outlooks outlooks;
    private final Throughput throughput;
    private final Agents agents;
    private final Vaults vaults;
    private final Installations installations;
    private final Clock clock;

    OverviewPages(
            Tasks tasks,
            Outlooks outlooks,
            Throughput throughput,
            Agents agents,
            Vaults vaults,
            Installations installations,
            Clock clock) {
        this.tasks = tasks;
        this.outlooks = outlooks;
        this.throughput = throughput;
        this.agents = agents;
        this.vaults = vaults;
        this.installations = installations;
        this.clock = clock;
    }

    @Bean
    static Section overviewSection() {
        return Section.of(10, "Overview", Addresses.OVERVIEW);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @GetMapping(Addresses.OVERVIEW)
    Overview overview(Caller.Human person) {
        Instant now = clock.instant();
        boolean governance = !Collections.disjoint(person.roles(), List.of(OFFICER, AUDITOR));
        boolean operations = governance || person.roles().contains(OPERATOR);
        boolean signs = installations.current().plays(ServiceRole.SIGNER);
        List<VaultState> states =
                operations || person.roles().contains(ADMINISTRATOR) ? VaultState.all(vaults) : List.of();
        return new Overview(
                operations ? Optional.of(tasks.all(governance, states, now)) : Optional.empty(),
                operations && signs ? Optional.of(production(person, now)) : Optional.empty(),
                states);
    }

    private Production production(Caller person, Instant now) {
        LocalDate first = LocalDate.now(clock).minusDays(Production.CHART_DAYS - 1);
        List<Agent> all = Paging.all(Paging.FIRST.limit(), paging -> agents.page(paging, person))
                .toList();
        return Production.of(outlooks.all(now), throughput.since(first), all, now);
    }
}
