package org.chancery.keys;

/**
 * A private key as its vault describes it, whoever made it. What a token does not state counts as the worse case.
 *
 * @param sensitive it cannot be read out in the clear
 * @param extractable it can leave the vault, wrapped under another key
 * @param generatedInside it was made here, not imported or restored from a backup
 * @param everExtractable a copy may exist elsewhere
 */
public record ForeignKey(
        KeyId id,
        String label,
        boolean sensitive,
        boolean extractable,
        boolean generatedInside,
        boolean everExtractable) {}
