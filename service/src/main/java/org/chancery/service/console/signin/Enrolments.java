package org.chancery.service.console.signin;

import java.time.Instant;
import org.chancery.service.access.Enrolment;
import org.chancery.service.access.Passwords;
import org.chancery.service.console.Form;

/** The fields in which an officer chooses a password and proves that their authenticator holds its secret. */
public final class Enrolments {
    private Enrolments() {}

    public static Enrolment read(Form form, String secondFactor, Instant now) {
        var enrolment = new Enrolment(form.required("name"), form.secret("password"), secondFactor);
        if (enrolment.password().length() < Passwords.MIN_LENGTH) {
            form.fault("password", "must have at least " + Passwords.MIN_LENGTH + " characters");
        } else if (!enrolment.password().equals(form.secret("repeated"))) {
            form.fault("repeated", "must be the same as the password");
        }
        if (!enrolment.confirmedBy(form.text("code"), now)) {
            form.fault("code", "is not the code for this secret; scan it, and check the device's clock");
        }
        return form.checked(enrolment);
    }
}
