package org.chancery.service.console.signin;

import org.chancery.service.access.Caller;
import org.chancery.service.console.Screen;

/** A person's own account. */
public record Account(Caller.Human person) implements Screen {}
