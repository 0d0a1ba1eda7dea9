package org.chancery.service.console.firstrun;

import org.chancery.service.console.Screen;

/** Asks whose installation it is. */
public record InstallationStep(Progress progress) implements Screen {}
