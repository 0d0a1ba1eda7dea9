package org.chancery.icao.trust;

/** What a verifier demands beyond Doc 9303. */
public enum Policy {
    ANY_ALGORITHM,
    /** The DS's signature on the document and the CSCA's on that DS must both be post-quantum. */
    POST_QUANTUM
}
