package org.chancery.service.console.batches;

import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Headway;

/** A batch as it runs, with the orders that steer it. {@code errorsKept} is about the rows that it left out. */
public record BatchProgress(Headway headway, boolean errorsKept) implements Screen {
    private static final int LARGE = 100_000;

    public Stage stage() {
        return Stage.of(headway.batch(), headway.open() > 0);
    }

    /** A large batch takes longer to count, and changes less to the eye. */
    public int secondsBetweenLooks() {
        return headway.batch().documents() > LARGE ? 10 : 2;
    }

    public int lost() {
        return headway.count(Fate.SPOILED, Fate.IN_DOUBT, Fate.DESTROYED);
    }

    public int givenUp() {
        return headway.count(Fate.VOID, Fate.CANCELLED, Fate.PURGED);
    }
}
