package org.chancery.icao.signing;

import java.util.List;
import java.util.function.Function;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.lint.Finding;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.verification.VerifyingKey;

/** Who is to sign a draft, known by the public half alone. */
record Signatory(VerifyingKey key, Algorithm algorithm) {
    Signatory {
        if (!algorithm.fits(key.info())) {
            throw new IllegalArgumentException(
                    "A key of type " + key.description() + " cannot sign with " + algorithm.name());
        }
    }

    boolean is(SigningKey candidate) {
        // The first comparison spares decoding the key for each document.
        return candidate.algorithm().equals(algorithm)
                && (candidate.publicKey().equals(key.info())
                        || VerifyingKey.of(candidate.publicKey()).equals(key));
    }

    boolean signed(byte[] message, byte[] signature) {
        return key.verify(algorithm.signatureIdentifier(), algorithm.cmsDigest(), message, signature)
                .isValid();
    }

    byte[] signatureIdentifier() {
        return Der.of(algorithm.signatureIdentifier());
    }

    /** A certificate, a CRL or a request with this body. */
    <T> Draft<T> draft(byte[] body, Function<byte[], T> reader, Function<T, List<Finding>> lint) {
        return new Draft<>(
                this,
                body,
                signature -> reader.apply(Der.sequence(body, signatureIdentifier(), Der.bits(signature))),
                lint);
    }
}
