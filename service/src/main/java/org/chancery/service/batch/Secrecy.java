package org.chancery.service.batch;

import org.chancery.service.access.Facility;

/** Keeps clerks, who belong to no facility, out of one whose holders travel only under seal. */
public interface Secrecy {
    /** If so, no person sends a batch to it or sees a holder of its. */
    boolean isSealedOnly(Facility facility);
}
