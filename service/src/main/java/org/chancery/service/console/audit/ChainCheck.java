package org.chancery.service.console.audit;

import java.util.Optional;
import org.chancery.service.audit.Trail;
import org.chancery.service.console.Screen;

/** The check of the chain, with its result once it has run against so many checkpoint files. */
public record ChainCheck(Optional<Trail.Verification> result, int files) implements Screen {}
