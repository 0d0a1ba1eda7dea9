package org.chancery.keys.internal.scheme;

import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Digest;

/** Composite ML-DSA (draft-ietf-lamps-pq-composite-sigs). Keys and signatures are two halves in a row, ML-DSA first. */
public record Composite(ASN1ObjectIdentifier oid, Binding binding, MlDsa mlDsa, SingleScheme classical)
        implements Scheme {
    @Override
    public boolean postQuantum() {
        return true;
    }

    @Override
    public Digest digest() {
        return binding.preHash();
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return new AlgorithmIdentifier(oid);
    }

    @Override
    public boolean signatureLengthVaries() {
        return classical.signatureLengthVaries();
    }

    @Override
    public int signatureLength() {
        return mlDsa.signatureLength() + classical.signatureLength();
    }

    /** Each key has one encoding only: an uncompressed point, or DER. */
    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        if (!key.getAlgorithm().equals(signatureIdentifier())) {
            return false;
        }
        List<SubjectPublicKeyInfo> halves = split(key);
        return classical.fits(halves.getLast())
                && join(halves.getFirst(), halves.getLast()).equals(key);
    }

    public SubjectPublicKeyInfo join(SubjectPublicKeyInfo first, SubjectPublicKeyInfo second) {
        return new SubjectPublicKeyInfo(
                signatureIdentifier(),
                Arrays.concatenate(
                        first.getPublicKeyData().getOctets(),
                        second.getPublicKeyData().getOctets()));
    }

    /** May throw any unchecked exception for a damaged key. */
    public List<SubjectPublicKeyInfo> split(SubjectPublicKeyInfo key) {
        byte[] value = key.getPublicKeyData().getOctets();
        return List.of(
                mlDsa.publicKey(Arrays.copyOf(value, mlDsa.publicKeyLength())),
                classical.publicKey(Arrays.copyOfRange(value, mlDsa.publicKeyLength(), value.length)));
    }
}
