package org.chancery.service.console.firstrun;

import org.chancery.service.console.Screen;

/** Asks how the CSCA begins. */
public record CscaStep(Progress progress) implements Screen {}
