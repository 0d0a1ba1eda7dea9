package org.chancery.icao.signing;

import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.x509.KeyIdentifier;

/** The one encoding of a statement, which docs/profiles.md gives. Stored statements depend on every byte of it. */
final class StatementForm {
    private static final ASN1ObjectIdentifier ARC =
            new ASN1ObjectIdentifier("2.25.82396721147233088189923425394074075779");
    static final ASN1ObjectIdentifier SIGNER_KEY = ARC.branch("2.1");

    private final SignedDataWriter writer;
    private final byte[] content;
    private final byte[] signedAttributes;

    StatementForm(Signatory signatory, Statement.Kind kind, byte[] content) {
        SubjectPublicKeyInfo key = signatory.key().info();
        var id = new SignerId.SubjectKey(KeyIdentifier.of(key));
        this.writer = new SignedDataWriter(signatory, id, contentType(kind), List.of());
        this.content = content;
        this.signedAttributes =
                writer.signedAttributes(content, List.of(SignedDataWriter.attribute(SIGNER_KEY, Der.of(key))));
    }

    static ASN1ObjectIdentifier contentType(Statement.Kind kind) {
        return switch (kind) {
            case EXCHANGE -> ARC.branch("1.1");
            case AUDIT_CHECKPOINT -> ARC.branch("1.2");
            case RECONCILIATION -> ARC.branch("1.3");
        };
    }

    byte[] signedAttributes() {
        return signedAttributes;
    }

    byte[] encoded(byte[] signature) {
        return writer.contentInfo(content, signedAttributes, signature);
    }
}
