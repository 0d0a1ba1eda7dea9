package org.chancery.service.signserver.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signserver.Worker;
import org.chancery.service.signserver.WorkerRequest;
import org.chancery.service.signserver.Workers;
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
@RequestMapping("/api/v1/signserver/workers")
@Plays(ServiceRole.SIGNER)
class WorkerRoutes {
    private final Workers workers;

    WorkerRoutes(Workers workers) {
        this.workers = workers;
    }

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Worker create(Caller caller, Creation creation, @Valid @RequestBody WorkerRequest request) {
        return creation.once(request, workers::find, id -> workers.create(id, request, caller.actor()));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping
    Page<Worker> list(Paging paging) {
        return workers.page(paging);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Caller caller, @PathVariable UUID id) {
        workers.remove(id, caller.actor());
    }
}
