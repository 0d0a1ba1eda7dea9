package org.chancery.service.console.overview;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.List;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Section;
import org.chancery.service.governance.Warnings;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class OverviewPages {
    private final Warnings warnings;

    OverviewPages(Warnings warnings) {
        this.warnings = warnings;
    }

    @Bean
    static Section overviewSection() {
        return Section.of(10, "Overview", Addresses.OVERVIEW);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping(Addresses.OVERVIEW)
    Overview overview(Caller.Human person) {
        return new Overview(person.roles().equals(List.of(ADMINISTRATOR)) ? List.of() : warnings.all());
    }
}
