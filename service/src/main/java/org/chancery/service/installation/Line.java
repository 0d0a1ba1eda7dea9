package org.chancery.service.installation;

import org.chancery.keys.Algorithm;
import org.chancery.service.api.Words;

/** One of a CSCA's two lines, each with its own key generations, CRL and list signer. */
public enum Line {
    CLASSICAL,
    POST_QUANTUM;

    public static Line of(Algorithm algorithm) {
        return algorithm.postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
