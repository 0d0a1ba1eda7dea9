package org.chancery.service.console.restoration;

import java.util.Optional;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Screen;
import org.chancery.service.restoration.Situation;

/** What stops signing, and the steps to go on. {@code requested} is the ceremony that already waits. */
public record Guide(Situation situation, Optional<Ceremony> requested, boolean csca, boolean paired)
        implements Screen {}
