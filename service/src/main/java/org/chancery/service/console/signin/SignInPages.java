package org.chancery.service.console.signin;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.util.Optional;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Credentials;
import org.chancery.service.access.RecoveryCodes;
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
import org.chancery.service.transport.Source;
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
    private final RecoveryCodes recoveryCodes;
    private final boolean hasProvider;

    SignInPages(
            Sessions sessions,
            Credentials credentials,
            Installations installations,
            RecoveryCodes recoveryCodes,
            Optional<IdentityProvider> provider) {
        this.hasProvider = provider.isPresent();
        this.sessions = sessions;
        this.credentials = credentials;
        this.installations = installations;
        this.recoveryCodes = recoveryCodes;
    }

    @Open
    @GetMapping("/sign-in")
    Reply show(Form form) {
        return installations.find().isEmpty() ? Redirect.to(Addresses.FIRST_RUN) : new SignIn(next(form), hasProvider);
    }

    @Open
    @PostMapping("/sign-in")
    Reply signIn(Form form, Cookies cookies, Source source) {
        return form.attempt(
                () -> {
                    var request = form.checked(new Sessions.SignIn(form.required("name"), form.secret("password")));
                    cookies.signIn(sessions.signInAtConsole(request, form.text("code"), source));
                    return Redirect.to(next(form));
                },
                () -> new SignIn(next(form), hasProvider));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @PostMapping("/sign-out")
    Redirect signOut(Caller.Human person, Cookies cookies) {
        sessions.signOut(person);
        cookies.signOut();
        return Redirect.to(Addresses.SIGN_IN).saying("You have signed out.");
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/account")
    Account account(Caller.Human person) {
        return new Account(person);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @PostMapping("/account")
    Reply changePassword(Caller.Human person, Form form, Source source) {
        return form.attempt(
                () -> {
                    if (!form.secret("replacement").equals(form.secret("repeated"))) {
                        form.fault("repeated", "must be the same as the new password");
                    }
                    var change =
                            form.checked(new Credentials.Change(form.secret("current"), form.secret("replacement")));
                    credentials.change(person, change.current(), change.replacement(), source);
                    return Redirect.to("/console/account")
                            .saying("Your password is changed, and your other sessions have ended.");
                },
                () -> new Account(person));
    }

    @Needs(OFFICER)
    @PostMapping("/account/recovery-code")
    Reply drawRecoveryCode(Caller.Human officer, Form form) {
        return form.attempt(
                () -> new ShownOnce(
                        "Your recovery code",
                        "Recovery code of " + officer.name(),
                        recoveryCodes.draw(officer, form.note("code")).text(),
                        "Write it down, and keep it sealed and apart from the other officers'.",
                        "/console/account"),
                () -> new Account(officer));
    }

    private static String next(Form form) {
        return Addresses.insideOrOverview(form.text("next"));
    }
}
