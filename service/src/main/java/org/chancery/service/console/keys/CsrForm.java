package org.chancery.service.console.keys;

import org.chancery.service.console.Screen;

/** The form for a PKCS#10 request from another system. */
public record CsrForm() implements Screen {}
