package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/facilities")
class FacilityRoutes {
    private final Facilities facilities;

    FacilityRoutes(Facilities facilities) {
        this.facilities = facilities;
    }

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Facility create(Caller caller, Creation creation, @Valid @RequestBody Facilities.NewFacility request) {
        return creation.once(request, facilities::find, id -> facilities.create(id, request.name(), caller.actor()));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @GetMapping
    Page<Facility> list(Paging paging) {
        return facilities.page(paging);
    }
}
