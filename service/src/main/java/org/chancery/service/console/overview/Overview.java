package org.chancery.service.console.overview;

import java.util.List;
import java.util.Optional;
import org.chancery.service.console.Screen;
import org.chancery.service.console.keys.VaultState;

/**
 * The installation at a glance. Each part is absent or empty for a person whose roles do not let them read it.
 *
 * @param tasks most urgent first
 */
public record Overview(Optional<List<Task>> tasks, Optional<Production> production, List<VaultState> vaults)
        implements Screen {
    /** More would push the line's figures out of sight, so the rest are folded away. */
    public static final int TASKS_IN_VIEW = 6;
}
