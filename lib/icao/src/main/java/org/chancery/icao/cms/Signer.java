package org.chancery.icao.cms;

import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.jspecify.annotations.Nullable;

/** One SignerInfo (RFC 5652, 5.3), with the content that it signs. */
public final class Signer {
    /** X.520's attribute, in which a signer may carry its own certificate. */
    public static final ASN1ObjectIdentifier USER_CERTIFICATE = new ASN1ObjectIdentifier("2.5.4.36");

    private final SignedData.Content content;
    private final Optional<Certificate> certificate;
    private final int version;
    private final SignerId id;
    private final AlgorithmIdentifier digestAlgorithm;
    private final @Nullable Element signedAttributes;
    private final List<Attribute> attributes;
    private final AlgorithmIdentifier signatureAlgorithm;
    private final byte[] signature;
    private final boolean hasUnsignedAttributes;

    private record Attribute(ASN1ObjectIdentifier type, Element values) {
        static Attribute of(Element element) {
            Fields fields = element.fields();
            var attribute = new Attribute(fields.next().oid(), fields.next(Tag.SET));
            fields.end();
            return attribute;
        }
    }

    Signer(Element signerInfo, SignedData.Content content, List<Certificate> embedded, List<Certificate> known) {
        this.content = content;
        Fields fields = signerInfo.fields();
        version = fields.next().smallInteger();
        id = id(fields.next());
        digestAlgorithm = fields.next().algorithm();
        signedAttributes = fields.optional(Tag.constructed(0)).orElse(null);
        attributes = signedAttributes == null
                ? List.of()
                : signedAttributes.children().stream().map(Attribute::of).toList();
        signatureAlgorithm = fields.next().algorithm();
        signature = fields.next().octets();
        hasUnsignedAttributes = fields.optional(Tag.constructed(1)).isPresent();
        fields.end();
        certificate = embedded.stream().filter(id::names).findFirst().or(() -> carried(known));
    }

    private Optional<Certificate> carried(List<Certificate> known) {
        return attributes.stream()
                .filter(attribute -> attribute.type().equals(USER_CERTIFICATE))
                .flatMap(attribute -> SignedData.certificates(attribute.values(), known).stream())
                .filter(id::names)
                .findFirst();
    }

    private static SignerId id(Element sid) {
        if (sid.tag() == Tag.primitive(0)) {
            return new SignerId.SubjectKey(KeyIdentifier.of(sid.content()));
        }
        Fields fields = sid.fields();
        var id = new SignerId.IssuerAndSerial(
                Name.read(fields.next().encoded()), fields.next().integer());
        fields.end();
        return id;
    }

    public int version() {
        return version;
    }

    public SignerId id() {
        return id;
    }

    /** The embedded certificate that this signer names, wherever it stands: among the others or in its attributes. */
    public Optional<Certificate> certificate() {
        return certificate;
    }

    public AlgorithmIdentifier digestAlgorithm() {
        return digestAlgorithm;
    }

    public AlgorithmIdentifier signatureAlgorithm() {
        return signatureAlgorithm;
    }

    public List<ASN1ObjectIdentifier> signedAttributeTypes() {
        return attributes.stream().map(Attribute::type).toList();
    }

    /** The encoded value. Throws {@link MalformedException} if there is more than one. */
    public Optional<byte[]> signedAttribute(ASN1ObjectIdentifier type) {
        return attribute(type).map(Element::encoded);
    }

    public byte[] signature() {
        return signature.clone();
    }

    public boolean hasUnsignedAttributes() {
        return hasUnsignedAttributes;
    }

    /** The signer's own claim; empty if it makes none that can be read. */
    public Optional<Instant> signingTime() {
        try {
            return attribute(CMSAttributes.signingTime).map(Times::read);
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    /** Checks that this key signed this content as this type of content. No date or trust is involved. */
    public Verdict verify(VerifyingKey key) {
        Optional<Digest> digest = Digest.of(digestAlgorithm);
        if (digest.isEmpty()) {
            return new Verdict.Unsupported(
                    "the digest algorithm " + digestAlgorithm.getAlgorithm() + " is not supported");
        }
        try {
            Optional<String> fault = faultInAttributes(digest.get());
            if (fault.isPresent()) {
                return new Verdict.Invalid(fault.get());
            }
        } catch (MalformedException e) {
            return new Verdict.Invalid("the signed attributes are malformed: " + e.getMessage());
        }
        // The signature covers the attributes as a SET, not under their implicit tag (RFC 5652, 5.4).
        byte[] signed = signedAttributes == null ? content.bytes() : Der.retagged(Tag.SET, signedAttributes.encoded());
        Verdict verdict = key.verify(signatureAlgorithm, digest.get(), signed, signature);
        return verdict instanceof Verdict.Valid valid ? withWarnings(valid, digest.get()) : verdict;
    }

    private Verdict withWarnings(Verdict.Valid valid, Digest digest) {
        var warnings = new ArrayList<>(valid.warnings());
        if (digest == Digest.SHA_1) {
            warnings.add("the content is hashed with SHA-1");
        }
        if (signedAttributes == null) {
            warnings.add("there are no signed attributes, so the content type is not signed");
        }
        return new Verdict.Valid(warnings);
    }

    private Optional<String> faultInAttributes(Digest digest) {
        if (signedAttributes == null) {
            return Optional.empty();
        }
        if (!attribute(CMSAttributes.contentType).map(Element::oid).equals(Optional.of(content.type()))) {
            return Optional.of("the signed content type is missing or is not that of the content");
        }
        byte[] stated =
                attribute(CMSAttributes.messageDigest).map(Element::octets).orElse(new byte[0]);
        if (!MessageDigest.isEqual(stated, digest.hash(content.bytes()))) {
            return Optional.of("the signed message digest is missing or is not that of the content");
        }
        if (!attribute(CMSAttributes.cmsAlgorithmProtect)
                .map(this::namesTheAlgorithms)
                .orElse(true)) {
            return Optional.of("the algorithms are not those that the signer signed");
        }
        return Optional.empty();
    }

    /** RFC 6211, 3.1. */
    private boolean namesTheAlgorithms(Element protection) {
        Fields fields = protection.fields();
        AlgorithmIdentifier digest = fields.next().algorithm();
        byte[] signing =
                Der.retagged(Tag.SEQUENCE, fields.next(Tag.constructed(1)).encoded());
        return digest.getAlgorithm().equals(digestAlgorithm.getAlgorithm())
                && Element.of(signing).algorithm().getAlgorithm().equals(signatureAlgorithm.getAlgorithm());
    }

    /** The value of an attribute that may occur once, with one value. */
    private Optional<Element> attribute(ASN1ObjectIdentifier type) {
        List<Attribute> found = attributes.stream()
                .filter(attribute -> attribute.type().equals(type))
                .toList();
        if (found.size() > 1) {
            throw new MalformedException(type + " occurs more than once");
        }
        return found.stream().findFirst().map(attribute -> attribute.values().only());
    }
}
