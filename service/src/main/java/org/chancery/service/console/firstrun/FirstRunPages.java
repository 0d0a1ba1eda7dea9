package org.chancery.service.console.firstrun;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.chancery.service.access.Secret;
import org.chancery.service.api.Name;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.keys.KeyForm;
import org.chancery.service.console.signin.Enrolments;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policy;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.setup.BootstrapSecrets;
import org.chancery.service.setup.Setup;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

/** Nobody has a role yet, so these routes are open: the bootstrap secret, and then the draft, stand in for one. */
@Controller
@RequestMapping(Addresses.FIRST_RUN)
class FirstRunPages {
    private final Wizard wizard;
    private final BootstrapSecrets secrets;
    private final Setup setup;
    private final Installations installations;
    private final Clock clock;

    FirstRunPages(Wizard wizard, BootstrapSecrets secrets, Setup setup, Installations installations, Clock clock) {
        this.wizard = wizard;
        this.secrets = secrets;
        this.setup = setup;
        this.installations = installations;
        this.clock = clock;
    }

    @Open
    @GetMapping({"", "/{step}"})
    Reply begin() {
        return installations.find().isPresent() ? Redirect.to(Addresses.OVERVIEW) : new SecretStep();
    }

    @Open
    @PostMapping("/secret")
    Reply secret(Form form) {
        return form.attempt(
                () -> {
                    secrets.require(new Secret(form.text("secret")));
                    return wizard.show(Step.INSTALLATION, Draft.begun(form.text("secret")));
                },
                SecretStep::new);
    }

    @Open
    @PostMapping("/installation")
    Reply installation(Form form) {
        return step(form, Step.INSTALLATION, Step.VAULTS, draft -> {
            var about = new Draft.About(
                    form.required("state").toUpperCase(Locale.ROOT),
                    form.required("organization"),
                    form.choice("purpose", Installation.Purpose.class),
                    form.choices("roles", ServiceRole.class),
                    form.required("contact"),
                    new Installation.CrlUrls(form.lines("crlUrls.classical"), form.lines("crlUrls.postQuantum")));
            if (about.roles().isEmpty()) {
                form.fault("roles", "choose at least one");
            }
            form.check();
            Problem.within("crlUrls", () -> form.checked(about.crlUrls()));
            draft.with(about).toRequest(Map.of()).toInstallation(clock.instant());
            return draft.with(about);
        });
    }

    @Open
    @PostMapping("/vaults")
    Reply vaults(Form form) {
        return step(form, Step.VAULTS, Step.OFFICERS, draft -> {
            List<String> names = Stream.concat(Stream.of(form.text("first")), form.all("vaults").stream())
                    .distinct()
                    .toList();
            if (!names.stream().allMatch(name -> name.matches(Name.FORM))) {
                form.fault("vaults", "must be chosen from the list");
            }
            var policy = form.checked(new Policy.Change(
                    form.integer("approvals"), form.flag("allowKeyBackup"), form.flag("allowSoftwareVault"), null));
            Draft next = draft.with(new Draft.Custody(names, policy));
            setup.tryVaults(next.toRequest(Map.of()));
            return next;
        });
    }

    @Open
    @PostMapping("/officers")
    Reply officer(Form form) {
        return step(form, Step.OFFICERS, Step.OFFICERS, draft -> {
            if (draft.officerNames().contains(form.text("name"))) {
                form.fault("name", "is another officer's");
            }
            return draft.with(Enrolments.read(form, draft.nextSecondFactor(), clock.instant()));
        });
    }

    @Open
    @PostMapping("/officers/removal")
    Reply removeOfficer(Form form) {
        return step(form, Step.OFFICERS, Step.OFFICERS, draft -> draft.without(form.text("officer")));
    }

    @Open
    @PostMapping("/officers/end")
    Reply endOfficers(Form form) {
        return step(form, Step.OFFICERS, Step.CSCA, draft -> {
            draft.toRequest(Map.of()).checkOfficers();
            return draft;
        });
    }

    @Open
    @PostMapping("/csca")
    Reply csca(Form form) {
        return step(form, Step.CSCA, Step.REVIEW, draft -> {
            Draft.Start start = form.choice("start", Draft.Start.class);
            KeyRequest key =
                    start == Draft.Start.NEW ? Problem.within("csca", () -> KeyForm.read(form, "csca.")) : null;
            return draft.with(start, key);
        });
    }

    @Open
    @PostMapping("/review")
    Reply finish(Form form) {
        Draft draft = wizard.open(form);
        return form.attempt(
                () -> {
                    Map<String, String> pins =
                            form.secrets("pins", draft.custody().vaults());
                    setup.run(form.checked(draft.toRequest(pins)), new Secret(draft.secret()));
                    boolean adopting = draft.playsCsca() && draft.start() == Draft.Start.ADOPT;
                    return Redirect.to(Addresses.SIGN_IN + (adopting ? "?next=/console/keys/adoption" : ""))
                            .saying("The installation is set up. Each officer can now sign in.");
                },
                () -> wizard.show(Step.REVIEW, draft));
    }

    @Open
    @PostMapping("/back")
    Reply back(Form form) {
        return wizard.show(form.choice("to", Step.class), wizard.open(form));
    }

    private Reply step(Form form, Step step, Step next, UnaryOperator<Draft> answer) {
        Draft draft = wizard.open(form);
        return form.attempt(() -> wizard.show(next, answer.apply(draft)), () -> wizard.show(step, draft));
    }
}
