package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Credential;
import org.chancery.service.access.People;
import org.chancery.service.access.Person;
import org.chancery.service.access.Secret;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.jspecify.annotations.Nullable;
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

    PeopleRoutes(People people) {
        this.people = people;
    }

    record NewPerson(@Name String name, @NotEmpty List<@NotNull Role> roles) {}

    record CreatedPerson(Person person, @Nullable String password) {}

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    CreatedPerson create(Caller caller, Creation creation, @Valid @RequestBody NewPerson request) {
        List<Role> roles = request.roles().stream().distinct().toList();
        if (roles.contains(OFFICER) || !roles.stream().allMatch(Role::forPeople)) {
            throw Problem.invalid(
                    "roles",
                    "an administrator can grant only administrator, auditor and operator; an officer takes a ceremony");
        }
        return creation.once(request, id -> people.find(id).map(person -> new CreatedPerson(person, null)), id -> {
            String password = Secret.generate("").text();
            Person person = people.create(id, request.name(), roles, Credential.of(id, password, null), caller.actor());
            return new CreatedPerson(person, password);
        });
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
