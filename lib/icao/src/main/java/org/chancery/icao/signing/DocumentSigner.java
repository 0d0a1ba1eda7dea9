package org.chancery.icao.signing;

import java.util.List;
import org.bouncycastle.asn1.DERPrintableString;
import org.chancery.icao.asn1.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lds.Lds;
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

    /** For LDS 1.8, with the versions that a caller's own EF.COM states, such as {@code 0108} and {@code 040000}. */
    public Draft<SecurityObject> securityObject(DataGroupHashes hashes, SecurityObject.VersionInfo versions) {
        byte[] versionInfo = Der.sequence(
                Der.of(new DERPrintableString(versions.lds())), Der.of(new DERPrintableString(versions.unicode())));
        return draft(Der.sequence(Der.integer(1), Der.of(hashes.digest().identifier()), hashes.encoded(), versionInfo));
    }

    /** For LDS 1.8, with the versions in Chancery's own EF.COM. */
    public Draft<SecurityObject> securityObject(DataGroupHashes hashes) {
        return securityObject(hashes, new SecurityObject.VersionInfo(Lds.VERSION, Lds.UNICODE_VERSION));
    }

    /** For LDS 1.7, whose EF.SOD has version 0 and states no versions. */
    public Draft<SecurityObject> securityObjectForLds17(DataGroupHashes hashes) {
        return draft(Der.sequence(Der.integer(0), Der.of(hashes.digest().identifier()), hashes.encoded()));
    }

    private Draft<SecurityObject> draft(byte[] content) {
        byte[] attributes = writer.signedAttributes(content, List.of());
        return new Draft<>(
                signatory,
                attributes,
                signature -> SecurityObject.read(
                        Der.tagged(Tag.EF_SOD, writer.contentInfo(content, attributes, signature)), embedded),
                Lint::securityObject);
    }
}
