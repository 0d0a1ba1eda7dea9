package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import org.chancery.service.access.Admissions;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.People;
import org.chancery.service.access.Person;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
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
@RequestMapping("/api/v1/people")
class PeopleRoutes {
    private final People people;
    private final Admissions admissions;

    PeopleRoutes(People people, Admissions admissions) {
        this.people = people;
        this.admissions = admissions;
    }

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Admissions.CreatedPerson create(
            Caller caller, Creation creation, @Valid @RequestBody Admissions.NewPerson request) {
        return admissions.admit(request, creation, caller.actor());
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping
    Page<Person> list(Paging paging) {
        return people.page(paging);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void disable(Caller caller, @PathVariable String name) {
        people.disable(name, caller.actor());
    }
}
