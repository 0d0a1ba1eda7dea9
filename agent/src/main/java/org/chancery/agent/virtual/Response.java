package org.chancery.agent.virtual;

import org.bouncycastle.util.Arrays;

/** A response APDU. */
record Response(byte[] data, Status status) {
    static Response of(Status status) {
        return new Response(new byte[0], status);
    }

    byte[] bytes() {
        return Arrays.concatenate(data, status.bytes());
    }
}
