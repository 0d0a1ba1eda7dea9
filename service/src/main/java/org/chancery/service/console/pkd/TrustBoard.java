package org.chancery.service.console.pkd;

import java.util.List;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.store.Decisions;
import org.chancery.service.store.Requirements;

/** What officers have decided, what waits for them, and the forms by which they decide more. */
public record TrustBoard(List<KeyTrust> waiting, List<Requirements.Requirement> requirements, Page<Ruled> decisions)
        implements Screen {
    /** One ceremony's decision in words, and the page of what it was about. */
    public record Ruled(Decisions.Sitting sitting, String act, String subject, String path) {}
}
