package org.chancery.keys.internal.scheme;

import java.nio.charset.StandardCharsets;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Digest;

/**
 * What ties the halves of a composite signature to each other, so that neither is a signature of the message by itself.
 *
 * @param label names the composite; the ML-DSA half also takes it as its context
 */
public record Binding(String label, Digest preHash) {
    private static final String PREFIX = "CompositeAlgorithmSignatures2025";

    /** The label is the composite's name, with a Brainpool curve's shortened. */
    public static Binding of(String name, Digest preHash) {
        return new Binding("COMPSIG-" + name.replaceFirst("brainpoolP(\\d+)r1", "BP$1"), preHash);
    }

    public byte[] context() {
        return label.getBytes(StandardCharsets.US_ASCII);
    }

    /** What both halves sign. The zero is the length of the application's context, which X.509 and CMS leave empty. */
    public byte[] representative(byte[] message) {
        return Arrays.concatenate(
                PREFIX.getBytes(StandardCharsets.US_ASCII), context(), new byte[] {0}, preHash.hash(message));
    }
}
