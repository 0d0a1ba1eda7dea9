package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import java.util.UUID;
import org.chancery.service.access.Admissions;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Tokens;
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
@RequestMapping("/api/v1/tokens")
class TokenRoutes {
    private final Tokens tokens;
    private final Admissions admissions;

    TokenRoutes(Tokens tokens, Admissions admissions) {
        this.tokens = tokens;
        this.admissions = admissions;
    }

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Admissions.CreatedToken create(Caller caller, Creation creation, @Valid @RequestBody Admissions.NewToken request) {
        return admissions.admit(request, creation, caller.actor());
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
