package org.chancery.agent;

import java.time.Duration;
import org.chancery.agent.hotfolder.HotFolder;
import org.jspecify.annotations.Nullable;

/**
 * An industrial machine behind a hot folder, which writes, reads back and locks by itself.
 *
 * @param heads how many jobs it is given at once
 * @param profile the only chip profile that it takes documents for, if there is one
 * @param patience how long a job may take, before its chip is in doubt and the machine is taken for dead
 */
public record Machine(
        String name, HotFolder folder, int heads, @Nullable String profile, Duration patience) {}
