package org.chancery.service.doctor;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.chancery.keys.Algorithm;

/**
 * How far to go with each vault.
 *
 * @param algorithms those to try on each token; with none, no key is made
 * @param activate the vaults that need an officer, and have one at hand
 * @param pins asks that officer for the PIN of the named vault
 */
public record VaultOptions(List<Algorithm> algorithms, Set<String> activate, UnaryOperator<String> pins) {}
