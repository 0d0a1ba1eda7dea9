package org.chancery.bench.badday;

import java.nio.file.Path;

/**
 * One bad day.
 *
 * @param folder holds the logs and the token, which stands for an HSM on the network
 * @param seed decides the order of the faults, their victims and lengths, and the point in the batch at which each strikes
 */
public record Plan(Path folder, Launcher chancery, int documents, int faults, long seed) {
    /** Where the {@link SmallDisk} is mounted. */
    public Path disk() {
        return folder.resolve("disk");
    }

    public Path vaults() {
        return folder.resolve("vaults");
    }

    public Path ledger() {
        return folder.resolve("ledger");
    }
}
