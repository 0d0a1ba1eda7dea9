package org.chancery.icao.signing;

import java.util.List;
import org.chancery.icao.lint.Finding;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;

/** A draft in which lint found no error but waived ones: the permission for one signature. */
public final class Checked<T> {
    private final Draft<T> draft;
    private final List<Finding> findings;

    Checked(Draft<T> draft, List<Finding> findings) {
        this.draft = draft;
        this.findings = List.copyOf(findings);
    }

    /** The warnings and the waived errors, for whoever approves. */
    public List<Finding> findings() {
        return findings;
    }

    /**
     * Signs, and verifies the signature outside the vault. The draft is spent even if the vault fails.
     *
     * @throws IllegalArgumentException if this is not the key that the draft was prepared for
     * @throws IllegalStateException if the draft is already spent
     * @throws VaultException if the vault cannot sign, or returns a wrong signature
     */
    public Verified<T> sign(SigningKey key) {
        Signatory signatory = draft.signatory();
        if (!signatory.is(key)) {
            throw new IllegalArgumentException("The draft was prepared for another key or algorithm than this "
                    + key.algorithm().name() + " key");
        }
        byte[] message = draft.spend();
        byte[] signature = key.sign(message.clone()).clone();
        if (!signatory.signed(message, signature)) {
            throw new VaultException("The vault returned a signature that does not verify, and it was discarded");
        }
        return new Verified<>(draft.complete(signature));
    }
}
