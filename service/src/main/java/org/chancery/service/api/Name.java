package org.chancery.service.api;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The name of an account, facility, token or vault. The alphabet is small so that two names never look alike. */
@NotNull
@Pattern(regexp = Name.FORM, message = Name.RULE)
@Constraint(validatedBy = {})
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE_USE})
public @interface Name {
    /** With {@link #RULE}, for a name that may be left out. */
    String FORM = "[a-z0-9][a-z0-9._-]{0,62}";

    String RULE =
            "must be 1 to 63 lower-case letters, digits, dots, hyphens or underscores, starting with a letter or digit";

    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
