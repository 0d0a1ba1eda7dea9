package org.chancery.service.console.firstrun;

import org.chancery.service.console.Screen;

/** Asks for the bootstrap secret. */
public record SecretStep() implements Screen {}
