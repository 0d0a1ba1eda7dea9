package org.chancery.service.console.publishing;

import org.chancery.service.console.Screen;

/** The form that declares one deviation. */
public record DeviationForm() implements Screen {}
