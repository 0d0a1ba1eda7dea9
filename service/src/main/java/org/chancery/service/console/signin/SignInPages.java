package org.chancery.service.console.signin;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.Optional;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Credentials;
import org.chancery.service.access.Sessions;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Cookies;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.installation.Installations;
import org.chancery.service.oidc.IdentityProvider;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console")
class SignInPages {
    private final Sessions sessions;
    private final Credentials credentials;
    private final Installations installations;
    private final boolean hasProvider;

    SignInPages(
            Sessions sessions,
            Credentials credentials,
            Installations installations,
            Optional<IdentityProvider> provider) {
        this.hasProvider = provider.isPresent();
        this.sessions = sessions;
        this.credentials = credentials;
        this.installations = installations;
    }

    @Open
    @GetMapping("/sign-in")
    Reply show(Form form) {
        return installations.find().isEmpty() ? Redirect.to(Addresses.FIRST_RUN) : new SignIn(next(form), hasProvider);
    }

    @Open
    @PostMapping("/sign-in")
    Reply signIn(Form form, Cookies cookies) {
        return form.attempt(
                () -> {
                    var request = form.checked(new Sessions.SignIn(form.required("name"), form.secret("password")));
                    cookies.signIn(sessions.signInAtConsole(request, form.text("code")));
                    return Redirect.to(next(form));
                },
                () -> new SignIn(next(form), hasProvider));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @PostMapping("/sign-out")
    Redirect signOut(Caller.Human person, Cookies cookies) {
        sessions.signOut(person);
        cookies.signOut();
        return Redirect.to(Addresses.SIGN_IN).saying("You have signed out.");
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping("/account")
    Account account(Caller.Human person) {
        return new Account(person);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @PostMapping("/account")
    Reply changePassword(Caller.Human person, Form form) {
        return form.attempt(
                () -> {
                    if (!form.secret("replacement").equals(form.secret("repeated"))) {
                        form.fault("repeated", "must be the same as the new password");
                    }
                    var change =
                            form.checked(new Credentials.Change(form.secret("current"), form.secret("replacement")));
                    credentials.change(person, change.current(), change.replacement());
                    return Redirect.to("/console/account")
                            .saying("Your password is changed, and your other sessions have ended.");
                },
                () -> new Account(person));
    }

    private static String next(Form form) {
        return Addresses.insideOrOverview(form.text("next"));
    }
}
