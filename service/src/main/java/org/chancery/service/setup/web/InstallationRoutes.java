package org.chancery.service.setup.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AGENT;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;
import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.validation.Valid;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.setup.BootstrapSecrets;
import org.chancery.service.setup.Setup;
import org.chancery.service.setup.SetupRequest;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/installation")
class InstallationRoutes {
    private final Setup setup;
    private final Installations installations;

    InstallationRoutes(Setup setup, Installations installations) {
        this.setup = setup;
        this.installations = installations;
    }

    /** Nobody has a role yet: the bootstrap secret stands in for one. */
    @Open
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Installation initialize(BootstrapSecrets.Presented secret, @Valid @RequestBody SetupRequest request) {
        return setup.run(request, secret.secret());
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK, SUBMITTER, AGENT})
    @GetMapping
    Installation get() {
        return installations.current();
    }
}
