package org.chancery.service.console.batches;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Spoils;

/** What waits for a person on every line: chips to destroy, and then their documents. */
public record SpoilList(Page<Chip> chips, List<Spoils.Unmade> unmade) implements Screen {
    public static final int MOST_UNMADE = 100;
}
