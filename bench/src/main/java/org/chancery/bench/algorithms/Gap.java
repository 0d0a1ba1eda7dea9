package org.chancery.bench.algorithms;

import org.jspecify.annotations.Nullable;

/**
 * An algorithm that has no times on a token, or not all.
 *
 * @param failure what went wrong although the token offers it; null where the token simply lacks it
 */
public record Gap(String algorithm, String place, @Nullable String failure) {}
