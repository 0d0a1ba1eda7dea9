package org.chancery.service.console.signin;

import org.chancery.service.console.Screen;

/** {@code next} is the page to go on to. */
public record SignIn(String next, boolean hasProvider) implements Screen {}
