package org.chancery.service.console.verify;

import org.chancery.service.console.Screen;

/** The form for a document's files, and whether any CSCA is trusted at all. */
public record VerifyForm(boolean anyTrusted) implements Screen {}
