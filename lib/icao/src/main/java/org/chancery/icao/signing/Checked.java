package org.chancery.icao.signing;

import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.lint.Finding;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;

/** A draft in which lint found no error but waived ones: the permission to sign it, once. */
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
        return sign(List.of(key));
    }

    /** The same for a draft that takes several signatures, with the keys in the order of its signers. */
    public Verified<T> sign(List<SigningKey> keys) {
        requireOwn(keys);
        var signatures = new ArrayList<byte[]>();
        for (Draft.Part part : draft.spend()) {
            signatures.add(verified(part, keys.get(signatures.size())));
        }
        return new Verified<>(draft.complete(signatures));
    }

    private void requireOwn(List<SigningKey> keys) {
        List<Signatory> signatories = draft.signatories();
        if (keys.size() != signatories.size()) {
            throw new IllegalArgumentException("The draft takes " + signatories.size() + " keys, not " + keys.size());
        }
        for (int i = 0; i < keys.size(); i++) {
            if (!signatories.get(i).is(keys.get(i))) {
                throw new IllegalArgumentException("The draft was prepared for another key or algorithm than this "
                        + keys.get(i).algorithm().name() + " key");
            }
        }
    }

    private static byte[] verified(Draft.Part part, SigningKey key) {
        byte[] signature = key.sign(part.message().clone()).clone();
        if (!part.signatory().signed(part.message(), signature)) {
            key.signedWrongly();
            throw new VaultException("The vault returned a signature that does not verify, and it was discarded");
        }
        return signature;
    }
}
