package org.chancery.service.console.access;

import org.chancery.service.console.Screen;

/** Adds a person, or asks for a new officer. */
public record PersonForm() implements Screen {}
