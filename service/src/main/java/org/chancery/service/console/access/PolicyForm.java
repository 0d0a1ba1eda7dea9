package org.chancery.service.console.access;

import org.chancery.service.console.Screen;
import org.chancery.service.installation.Policy;

/** The policy in force. */
public record PolicyForm(Policy policy) implements Screen {}
