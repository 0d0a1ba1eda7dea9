package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.access.Secret;
import org.chancery.service.access.Tokens;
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
@RequestMapping("/api/v1/tokens")
class TokenRoutes {
    private static final int DEFAULT_DAYS = 365;

    private final Tokens tokens;
    private final Facilities facilities;

    TokenRoutes(Tokens tokens, Facilities facilities) {
        this.tokens = tokens;
        this.facilities = facilities;
    }

    record NewToken(
            @Name String name,
            @Name String facility,
            @NotEmpty List<@NotNull Role> roles,
            @Min(1) @Max(3660) @Nullable Integer validDays) {}

    record CreatedToken(Tokens.Token token, @Nullable String secret) {}

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    CreatedToken create(Caller caller, Creation creation, @Valid @RequestBody NewToken request) {
        List<Role> roles = request.roles().stream().distinct().toList();
        if (roles.stream().anyMatch(Role::forPeople)) {
            throw Problem.invalid("roles", "a machine can hold only submitter, courier, agent, importer and inspector");
        }
        Facility facility = facilities.named(request.facility());
        Duration validity = Duration.ofDays(Objects.requireNonNullElse(request.validDays(), DEFAULT_DAYS));
        return creation.once(request, id -> tokens.find(id).map(token -> new CreatedToken(token, null)), id -> {
            Secret secret = tokens.create(id, request.name(), facility, roles, validity, caller.actor());
            return new CreatedToken(tokens.find(id).orElseThrow(), secret.text());
        });
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR})
    @GetMapping
    Page<Tokens.Token> list(Paging paging) {
        return tokens.page(paging);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revoke(Caller caller, @PathVariable UUID id) {
        tokens.revoke(id, caller.actor());
    }
}
