package org.chancery.service.console.signin;

import org.chancery.service.console.Screen;

/** Where an invited officer chooses their credentials. */
public record Enrol(String secondFactor) implements Screen {
    @Override
    public String toString() {
        return "enrolment";
    }
}
