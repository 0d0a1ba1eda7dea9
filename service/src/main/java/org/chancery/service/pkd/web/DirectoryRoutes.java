package org.chancery.service.pkd.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.pkd.ldap.DirectorySettings;
import org.chancery.service.pkd.ldap.Targets;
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
@RequestMapping("/api/v1/pkd/directories")
@Plays(ServiceRole.PKD)
class DirectoryRoutes {
    private final Targets targets;

    DirectoryRoutes(Targets targets) {
        this.targets = targets;
    }

    @Needs(ADMINISTRATOR)
    @PutMapping
    Targets.Status put(Caller caller, @Valid @RequestBody DirectorySettings request) {
        return targets.put(request, caller.actor());
    }

    @Needs({ADMINISTRATOR, OFFICER, AUDITOR})
    @GetMapping
    Page<Targets.Status> list(Paging paging) {
        return paging.of(targets.statuses());
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/{name}/resend")
    Targets.Status resend(Caller caller, @PathVariable String name) {
        return targets.resend(name, caller.actor());
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Caller caller, @PathVariable String name) {
        targets.remove(name, caller.actor());
    }
}
