package org.chancery.service.console.access;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.console.Redirect;
import org.chancery.service.encoding.Agents;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/access/agents")
@Plays(ServiceRole.SIGNER)
class AgentPages {
    private final Agents agents;

    AgentPages(Agents agents) {
        this.agents = agents;
    }

    @Needs({OFFICER, AUDITOR, OPERATOR})
    @GetMapping
    AgentList list(Caller caller, Paging paging) {
        return new AgentList(agents.page(paging, caller));
    }

    @Needs({OFFICER, OPERATOR})
    @PostMapping("/{id}/retirement")
    Redirect retire(Caller.Human person, @PathVariable UUID id) {
        agents.retire(id, person);
        return Redirect.to("/console/access/agents").saying("The agent is retired.");
    }
}
