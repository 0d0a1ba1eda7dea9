package org.chancery.service.console.access;

import static org.chancery.service.api.Role.OFFICER;

import org.chancery.service.access.Person;
import org.chancery.service.console.Screen;

/** One account, and what can be done with it. */
public record PersonDetail(Person person) implements Screen {
    public boolean officer() {
        return person.roles().contains(OFFICER);
    }
}
