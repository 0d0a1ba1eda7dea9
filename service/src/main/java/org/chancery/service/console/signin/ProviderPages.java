package org.chancery.service.console.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Cookies;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.installation.Installations;
import org.chancery.service.oidc.IdentityProvider;
import org.chancery.service.oidc.ProvidedAccounts;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;

/** Signing in through the identity provider. */
@Controller
@RequestMapping(ProviderPages.PATH)
class ProviderPages {
    static final String PATH = Addresses.SIGN_IN + "/provider";
    private static final int SEAL_LENGTH = 64;
    private static final int SALT_LENGTH = 36;

    private final Optional<IdentityProvider> provider;
    private final ProvidedAccounts accounts;
    private final Installations installations;

    ProviderPages(Optional<IdentityProvider> provider, ProvidedAccounts accounts, Installations installations) {
        this.provider = provider;
        this.accounts = accounts;
        this.installations = installations;
    }

    @Open
    @GetMapping
    Redirect begin(Form form, Cookies cookies) {
        cookies.keepSecret();
        String flow = UUID.randomUUID() + Addresses.insideOrOverview(form.text("next"));
        return Redirect.to(provider().begin(attempt(flow, cookies)).toString());
    }

    @Open
    @GetMapping("/return")
    Redirect finish(Form form, Cookies cookies) {
        String state = form.text("state");
        String flow = state.substring(Math.min(state.length(), SEAL_LENGTH));
        IdentityProvider.Attempt attempt = attempt(flow, cookies);
        if (flow.length() < SALT_LENGTH
                || !MessageDigest.isEqual(state.getBytes(UTF_8), attempt.state().getBytes(UTF_8))) {
            throw Problem.forbidden("This sign-in was not begun in this browser. Sign in again.");
        }
        if (form.text("code").isBlank()) {
            return Redirect.to(Addresses.SIGN_IN).saying("The identity provider did not sign you in.");
        }
        cookies.signIn(accounts.signIn(provider().finish(attempt, form.text("code"))));
        return Redirect.to(Addresses.insideOrOverview(flow.substring(SALT_LENGTH)));
    }

    /** Everything follows from the browser's own secret, so nothing is stored and no other browser can finish it. */
    private static IdentityProvider.Attempt attempt(String flow, Cookies cookies) {
        return new IdentityProvider.Attempt(
                PATH + "/return",
                cookies.bound("state " + flow) + flow,
                cookies.bound("nonce " + flow),
                cookies.bound("verifier " + flow));
    }

    private IdentityProvider provider() {
        return provider.filter(_ -> installations.find().isPresent())
                .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "This installation has no identity provider."));
    }
}
