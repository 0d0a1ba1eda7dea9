package org.chancery.icao.signing;

import java.util.List;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.verification.VerifyingKey;

/** Prepares what an installation signs with a key of its own, for which there is no certificate. */
public final class Notary {
    private final Signatory signatory;

    public Notary(SubjectPublicKeyInfo key, Algorithm algorithm) {
        signatory = new Signatory(VerifyingKey.of(key), algorithm);
    }

    public Draft<Statement> statement(Statement.Kind kind, byte[] content) {
        var form = new StatementForm(signatory, kind, content.clone());
        // No lint rule applies: the key fits the catalogue, and the reader takes only the one right encoding.
        return new Draft<>(
                signatory,
                form.signedAttributes(),
                signature -> Statement.read(form.encoded(signature)),
                _ -> List.of());
    }
}
