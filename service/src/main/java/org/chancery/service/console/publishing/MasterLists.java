package org.chancery.service.console.publishing;

import java.util.List;
import java.util.Optional;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.installation.Watch;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Selection;
import org.chancery.service.pkd.SignedLists;

/** The state's master lists, and the addresses at which all its files are published. */
public record MasterLists(
        List<Current> editions, boolean hasSigner, List<StableUrl> urls, Page<SignedLists.SignedList> history)
        implements Screen {
    /** An edition's newest list, if there is one. */
    public record Current(Edition edition, Optional<Published> published) {}

    /** The warning says why it must be signed anew. */
    public record Published(SignedLists.SignedList list, Selection policy, Optional<Watch.Warning> outdated) {}

    public record StableUrl(String what, String path) {}
}
