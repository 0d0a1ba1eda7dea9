package org.chancery.service.console.access;

import org.chancery.service.access.Person;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Tone;

/** The accounts. */
public record PeopleList(Page<Person> people) implements Screen {
    public static String state(Person person) {
        if (person.disabledAt() != null) {
            return "disabled";
        }
        return person.enrolledAt() == null ? "invited" : "active";
    }

    public static Tone tone(Person person) {
        if (person.disabledAt() != null) {
            return Tone.NEUTRAL;
        }
        return person.enrolledAt() == null ? Tone.WARNING : Tone.GOOD;
    }
}
