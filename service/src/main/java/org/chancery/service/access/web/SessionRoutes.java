package org.chancery.service.access.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Credentials;
import org.chancery.service.access.Sessions;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.transport.Source;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class SessionRoutes {
    private final Sessions sessions;
    private final Credentials credentials;

    SessionRoutes(Sessions sessions, Credentials credentials) {
        this.sessions = sessions;
        this.credentials = credentials;
    }

    @Open
    @PostMapping("/sessions")
    Sessions.Session signIn(Source source, @Valid @RequestBody Sessions.SignIn request) {
        return sessions.signIn(request, source);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @DeleteMapping("/sessions/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(Caller.Human caller) {
        sessions.signOut(caller);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @PutMapping("/people/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(Caller.Human caller, Source source, @Valid @RequestBody Credentials.Change request) {
        credentials.change(caller, request.current(), request.replacement(), source);
    }
}
