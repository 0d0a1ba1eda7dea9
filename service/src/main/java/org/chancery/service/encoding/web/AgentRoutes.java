package org.chancery.service.encoding.web;

import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.encoding.Agent;
import org.chancery.service.encoding.Agents;
import org.chancery.service.encoding.Lease;
import org.chancery.service.encoding.Leases;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/encoding")
@Plays(ServiceRole.SIGNER)
class AgentRoutes {
    private final Agents agents;
    private final Leases leases;

    AgentRoutes(Agents agents, Leases leases) {
        this.agents = agents;
        this.leases = leases;
    }

    record Claimed(List<Lease> leases) {}

    @Needs(AGENT)
    @PostMapping("/agents")
    Agents.Enrolled enrol(Caller.Machine machine, @Valid @RequestBody Agents.Enrolment request) {
        return agents.enrol(request, machine);
    }

    @Needs({OFFICER, AUDITOR, OPERATOR, SUBMITTER})
    @GetMapping("/agents")
    Page<Agent> list(Caller caller, Paging paging) {
        return agents.page(paging, caller);
    }

    @Needs(AGENT)
    @PutMapping("/agents/{id}/status")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void hear(Caller.Machine machine, @PathVariable UUID id, @Valid @RequestBody Agents.Status request) {
        agents.hear(id, request, machine);
    }

    @Needs({OFFICER, OPERATOR})
    @DeleteMapping("/agents/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void retire(Caller.Human person, @PathVariable UUID id) {
        agents.retire(id, person);
    }

    @Needs(AGENT)
    @PostMapping("/leases")
    Claimed claim(Caller.Machine machine, Creation creation, @Valid @RequestBody Leases.Claim request) {
        if (request.agent() != null) {
            agents.require(request.agent(), machine);
        }
        // With the token's id, so that two agents of one facility can never share a claim.
        return new Claimed(leases.claim(creation.id(List.of(machine.id(), request)), request, machine));
    }

    @Needs(AGENT)
    @PutMapping("/leases/release")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void release(Caller.Machine machine, @Valid @RequestBody Leases.Release request) {
        leases.release(request, machine);
    }
}
