package org.chancery.tls;

import java.security.Provider;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;

/** Instances of our own, which {@code java.security.Security} never learns of. */
final class Providers {
    // It would print lines for each connection. The reference keeps the level from being collected.
    private static final Logger JSSE_LOG = Logger.getLogger("org.bouncycastle.jsse");

    static {
        if (JSSE_LOG.getLevel() == null) {
            JSSE_LOG.setLevel(Level.SEVERE);
        }
    }

    static final Provider CRYPTO = new BouncyCastleProvider();
    static final Provider JSSE = new BouncyCastleJsseProvider(CRYPTO);

    private Providers() {}
}
