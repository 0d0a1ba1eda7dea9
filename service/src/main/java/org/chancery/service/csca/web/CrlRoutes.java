package org.chancery.service.csca.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.csca.Crls;
import org.chancery.service.csca.IssuedCrl;
import org.chancery.service.csca.StoredCrls;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/csca/crls")
@Plays(ServiceRole.CSCA)
class CrlRoutes {
    private final Crls crls;
    private final StoredCrls stored;

    CrlRoutes(Crls crls, StoredCrls stored) {
        this.crls = crls;
        this.stored = stored;
    }

    record NewCrl(@NotNull Line line) {}

    @Needs(OFFICER)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    IssuedCrl issue(Caller caller, Creation creation, @Valid @RequestBody NewCrl request) {
        return creation.once(request, stored::find, id -> crls.issue(id, request.line(), caller.actor()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    Page<IssuedCrl> list(Paging paging) {
        return stored.page(paging);
    }
}
