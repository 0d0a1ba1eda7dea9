package org.chancery.service.console.firstrun;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.service.access.Enrolment;
import org.chancery.service.api.Words;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Policy;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.setup.SetupRequest;
import org.jspecify.annotations.Nullable;

/**
 * The answers so far. Nothing is stored before the last step: they travel in each form, encrypted, so that nobody at the
 * screen can read the password or the second factor of the officer before them.
 *
 * @param nextSecondFactor what the next officer's authenticator is offered
 */
public record Draft(
        String secret,
        About about,
        Custody custody,
        List<Enrolment> officers,
        String nextSecondFactor,
        Start start,
        @Nullable KeyRequest key) {

    /** Whose installation it is. */
    public record About(
            String state,
            String organization,
            Installation.Purpose purpose,
            List<ServiceRole> roles,
            String contact,
            Installation.CrlUrls crlUrls) {}

    /** Where its keys are kept, and by what policy. The first vault holds the installation's own. */
    public record Custody(List<String> vaults, Policy.Change policy) {}

    /** How the CSCA begins. */
    public enum Start {
        NEW,
        ADOPT,
        LATER;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    static Draft begun(String secret) {
        var about = new About(
                "",
                "",
                Installation.Purpose.TEST,
                List.of(ServiceRole.values()),
                "",
                new Installation.CrlUrls(List.of(), List.of()));
        var custody = new Custody(List.of(), new Policy.Change(1, false, false, null));
        return new Draft(secret, about, custody, List.of(), Enrolment.newSecondFactor(), Start.NEW, null);
    }

    public boolean playsCsca() {
        return about.roles().contains(ServiceRole.CSCA);
    }

    public int officersNeeded() {
        return Policy.usual(about.purpose()).with(custody.policy()).officersNeeded(about.purpose());
    }

    public List<String> officerNames() {
        return officers.stream().map(Enrolment::name).toList();
    }

    Draft with(About answer) {
        return new Draft(secret, answer, custody, officers, nextSecondFactor, start, key);
    }

    Draft with(Custody answer) {
        return new Draft(secret, about, answer, officers, nextSecondFactor, start, key);
    }

    Draft with(Enrolment officer) {
        List<Enrolment> all =
                Stream.concat(officers.stream(), Stream.of(officer)).toList();
        return new Draft(secret, about, custody, all, Enrolment.newSecondFactor(), start, key);
    }

    Draft without(String officer) {
        List<Enrolment> rest =
                officers.stream().filter(each -> !each.name().equals(officer)).toList();
        return new Draft(secret, about, custody, rest, nextSecondFactor, start, key);
    }

    Draft with(Start answer, @Nullable KeyRequest newKey) {
        return new Draft(secret, about, custody, officers, nextSecondFactor, answer, newKey);
    }

    SetupRequest toRequest(Map<String, String> pins) {
        return new SetupRequest(
                about.state(),
                about.organization(),
                about.purpose(),
                about.roles(),
                about.contact(),
                playsCsca() ? about.crlUrls() : null,
                custody.vaults(),
                custody.policy(),
                officers,
                playsCsca() ? key : null,
                pins);
    }

    @Override
    public String toString() {
        return "draft of the set-up";
    }
}
