package org.chancery.icao.signing;

import java.util.List;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;

/**
 * Prepares the EF.SODs of one DS (Doc 9303 Part 10, 4.6.2). Make it once and share it between threads. The bytes of the
 * DS certificate stand in one piece in each EF.SOD. The key's limits in time and count are the caller's to keep.
 */
public final class DocumentSigner {
    private final List<Certificate> embedded;
    private final Signatory signatory;
    private final SignedDataWriter writer;

    public DocumentSigner(Certificate certificate, Algorithm algorithm) {
        embedded = List.of(certificate);
        signatory = new Signatory(certificate.key(), algorithm);
        var id = new SignerId.IssuerAndSerial(certificate.issuer(), certificate.serial());
        writer = new SignedDataWriter(signatory, id, IcaoIdentifiers.SECURITY_OBJECT, embedded);
    }

    /** With this signer alone. {@link SodIssuer} makes the hybrids. */
    public Draft<SecurityObject> securityObject(DataGroupHashes hashes) {
        byte[] content = hashes.content();
        byte[] attributes = writer.signedAttributes(content, List.of());
        return new Draft<>(
                signatory, attributes, signature -> file(content, attributes, signature), Lint::securityObject);
    }

    SecurityObject file(byte[] content, byte[] attributes, byte[] signature) {
        return SecurityObject.read(
                Der.tagged(Tag.EF_SOD, writer.contentInfo(content, attributes, signature)), embedded);
    }

    Certificate certificate() {
        return embedded.getFirst();
    }

    Signatory signatory() {
        return signatory;
    }

    SignedDataWriter writer() {
        return writer;
    }
}
