package org.chancery.bench.algorithms;

import org.chancery.keys.Standing;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm's sizes, in bytes. Only the catalogue's entries have a standing and a certificate.
 *
 * @param publicKey the key itself, without its identifier or its curve's parameters
 * @param output its longest signature, or its ciphertext
 * @param certificate a self-signed CSCA certificate with that signature
 */
public record Size(
        String algorithm,
        Kind kind,
        @Nullable Standing standing,
        int publicKey,
        int output,
        @Nullable Integer certificate) {}
