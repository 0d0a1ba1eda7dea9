package org.chancery.icao.signing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;

/** Writes SignedData for one signer and type of content. All that stays the same is encoded once. */
final class SignedDataWriter {
    private static final byte[] SIGNED_DATA = Der.of(CMSObjectIdentifiers.signedData);
    private static final byte[] V1 = Der.integer(1);
    private static final byte[] V3 = Der.integer(3);

    private final Digest digest;
    private final byte[] digestAlgorithm;
    private final byte[] signatureAlgorithm;
    private final byte[] contentType;
    private final byte[] certificates;
    private final byte[] signerVersion;
    private final byte[] signerId;
    private final List<byte[]> fixedAttributes = new ArrayList<>();

    SignedDataWriter(Signatory signatory, SignerId id, ASN1ObjectIdentifier type, List<Certificate> embedded) {
        digest = signatory.algorithm().cmsDigest();
        digestAlgorithm = Der.of(digest.identifier());
        signatureAlgorithm = signatory.signatureIdentifier();
        contentType = Der.of(type);
        certificates = embedded.isEmpty()
                ? new byte[0]
                : Der.retagged(
                        Tag.constructed(0),
                        Der.set(embedded.stream().map(Certificate::encoded).toList()));
        signerVersion = id instanceof SignerId.SubjectKey ? V3 : V1;
        signerId = switch (id) {
            case SignerId.SubjectKey(var key) -> Der.tagged(Tag.primitive(0), key.bytes());
            case SignerId.IssuerAndSerial(var issuer, var serial) ->
                Der.sequence(issuer.encoded(), Der.integer(serial));
        };
        fixedAttributes.add(attribute(CMSAttributes.contentType, contentType));
        // RFC 9882 recommends it. Classical objects go without, to look as today's readers expect.
        if (signatory.algorithm().postQuantum()) {
            byte[] protection = Der.sequence(digestAlgorithm, Der.retagged(Tag.constructed(1), signatureAlgorithm));
            fixedAttributes.add(attribute(CMSAttributes.cmsAlgorithmProtect, protection));
        }
    }

    static byte[] signingTime(Instant time) {
        return attribute(CMSAttributes.signingTime, Times.encode(time));
    }

    static byte[] attribute(ASN1ObjectIdentifier type, byte[] value) {
        return Der.sequence(Der.of(type), Der.tagged(Tag.SET, value));
    }

    /** The bytes to sign (RFC 5652, 5.4). */
    byte[] signedAttributes(byte[] content, List<byte[]> furtherAttributes) {
        var attributes = new ArrayList<>(fixedAttributes);
        attributes.add(attribute(CMSAttributes.messageDigest, Der.octets(digest.hash(content))));
        attributes.addAll(furtherAttributes);
        return Der.set(attributes);
    }

    /** One signer's part of SignedData, and the digest that must be listed for it. */
    record SignerInfo(byte[] encoded, Digest digest) {}

    SignerInfo signerInfo(byte[] signedAttributes, byte[] signature) {
        byte[] encoded = Der.sequence(
                signerVersion,
                signerId,
                digestAlgorithm,
                Der.retagged(Tag.constructed(0), signedAttributes),
                signatureAlgorithm,
                Der.octets(signature));
        return new SignerInfo(encoded, digest);
    }

    byte[] contentInfo(byte[] content, byte[] signedAttributes, byte[] signature) {
        return contentInfo(content, List.of(signerInfo(signedAttributes, signature)));
    }

    /** With this signer's certificates alone, whoever else has signed. */
    byte[] contentInfo(byte[] content, List<SignerInfo> signers) {
        List<byte[]> digests = signers.stream()
                .map(SignerInfo::digest)
                .distinct()
                .map(each -> each == digest ? digestAlgorithm : Der.of(each.identifier()))
                .toList();
        byte[] signedData = Der.sequence(
                V3,
                Der.set(digests),
                Der.sequence(contentType, Der.tagged(Tag.constructed(0), Der.octets(content))),
                certificates,
                Der.set(signers.stream().map(SignerInfo::encoded).toList()));
        return Der.sequence(SIGNED_DATA, Der.tagged(Tag.constructed(0), signedData));
    }
}
