package org.chancery.icao.signing;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.internal.ExtensionValues;

/** Writes the extensions of Doc 9303 Part 12, Table 6, each with the criticality given there. */
final class ExtensionWriter {
    private final List<byte[]> extensions = new ArrayList<>();

    ExtensionWriter authorityKey(KeyIdentifier identifier) {
        return plain(Extension.authorityKeyIdentifier, Der.of(new AuthorityKeyIdentifier(identifier.bytes())));
    }

    ExtensionWriter subjectKey(KeyIdentifier identifier) {
        return plain(Extension.subjectKeyIdentifier, Der.octets(identifier.bytes()));
    }

    ExtensionWriter keyUsagePeriod(Interval period) {
        return plain(
                Extension.privateKeyUsagePeriod,
                Der.sequence(
                        Times.encodeGeneralized(Tag.primitive(0), period.notBefore()),
                        Times.encodeGeneralized(Tag.primitive(1), period.notAfter())));
    }

    ExtensionWriter distributionPoints(List<URI> urls) {
        return plain(
                Extension.cRLDistributionPoints,
                Der.sequence(
                        urls.stream().map(ExtensionWriter::distributionPoint).toList()));
    }

    private static byte[] distributionPoint(URI url) {
        byte[] name = Der.tagged(ExtensionValues.URI, url.toASCIIString().getBytes(StandardCharsets.US_ASCII));
        byte[] fullName = Der.tagged(Tag.constructed(0), name);
        return Der.sequence(Der.tagged(Tag.constructed(0), fullName));
    }

    ExtensionWriter csca() {
        critical(Extension.keyUsage, Der.of(new KeyUsage(KeyUsage.keyCertSign | KeyUsage.cRLSign)));
        return critical(Extension.basicConstraints, Der.of(new BasicConstraints(0)));
    }

    ExtensionWriter nameChange() {
        return plain(IcaoIdentifiers.NAME_CHANGE, Der.of(DERNull.INSTANCE));
    }

    ExtensionWriter signer() {
        return critical(Extension.keyUsage, Der.of(new KeyUsage(KeyUsage.digitalSignature)));
    }

    ExtensionWriter purpose(ASN1ObjectIdentifier purpose) {
        return critical(Extension.extendedKeyUsage, Der.sequence(Der.of(purpose)));
    }

    ExtensionWriter documentTypes(List<String> codes) {
        List<byte[]> members = codes.stream()
                .distinct()
                .map(code -> Der.tagged(Tag.PRINTABLE_STRING, code.getBytes(StandardCharsets.UTF_8)))
                .toList();
        return plain(IcaoIdentifiers.DOCUMENT_TYPE, Der.sequence(Der.integer(0), Der.set(members)));
    }

    ExtensionWriter plain(ASN1ObjectIdentifier id, byte[] value) {
        extensions.add(Der.of(new Extension(id, false, value)));
        return this;
    }

    private ExtensionWriter critical(ASN1ObjectIdentifier id, byte[] value) {
        extensions.add(Der.of(new Extension(id, true, value)));
        return this;
    }

    byte[] encoded() {
        return Der.sequence(extensions);
    }
}
