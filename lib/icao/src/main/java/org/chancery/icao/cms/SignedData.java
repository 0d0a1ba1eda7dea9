package org.chancery.icao.cms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.Certificate;

/** A ContentInfo that holds SignedData with its content embedded (RFC 5652, 5). Immutable. */
public final class SignedData {
    /** Each costs a pass over the content and a verification. A hybrid has two. */
    private static final int MOST_SIGNERS = 16;

    private final Element whole;
    private final int version;
    private final Content content;
    private final List<Certificate> certificates;
    private final boolean hasCrls;
    private final List<Signer> signers;

    /** What each signer signs. */
    record Content(ASN1ObjectIdentifier type, byte[] bytes, List<AlgorithmIdentifier> digestAlgorithms) {}

    /** An embedded certificate that equals one of {@code known} is not parsed again. */
    SignedData(Element whole, List<Certificate> known) {
        this.whole = whole;
        Fields fields = unwrap(whole).fields();
        version = fields.next().smallInteger();
        content = content(fields.next(Tag.SET), fields.next());
        certificates = fields.optional(Tag.constructed(0))
                .map(set -> certificates(set, known))
                .orElse(List.of());
        hasCrls = fields.optional(Tag.constructed(1)).isPresent();
        signers = fields.next(Tag.SET).children(MOST_SIGNERS).stream()
                .map(signer -> new Signer(signer, content, certificates, known))
                .toList();
        fields.end();
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static SignedData read(byte[] file) {
        return MalformedException.within(
                "Not CMS signed data", () -> new SignedData(Element.of(Pem.object(file)), List.of()));
    }

    private static Element unwrap(Element contentInfo) {
        Fields fields = contentInfo.fields();
        ASN1ObjectIdentifier type = fields.next().oid();
        if (!type.equals(CMSObjectIdentifiers.signedData)) {
            throw new MalformedException("it is of type " + type + ", not signed data");
        }
        Element signedData = fields.next(Tag.constructed(0)).only();
        fields.end();
        return signedData;
    }

    private static Content content(Element digestAlgorithms, Element encapsulated) {
        Fields fields = encapsulated.fields();
        ASN1ObjectIdentifier type = fields.next().oid();
        byte[] bytes = fields.optional(Tag.constructed(0))
                .orElseThrow(() -> new MalformedException("the signed content is not embedded"))
                .only()
                .octets();
        fields.end();
        return new Content(
                type,
                bytes,
                digestAlgorithms.children().stream().map(Element::algorithm).toList());
    }

    static List<Certificate> certificates(Element set, List<Certificate> known) {
        var certificates = new ArrayList<Certificate>();
        for (Element member : set.children()) {
            byte[] encoded = member.expect(Tag.SEQUENCE).encoded();
            certificates.add(known.stream()
                    .filter(certificate -> Arrays.equals(certificate.encoded(), encoded))
                    .findFirst()
                    .orElseGet(() -> MalformedException.within(
                            "certificate " + (certificates.size() + 1), () -> Certificate.read(encoded))));
        }
        return List.copyOf(certificates);
    }

    public byte[] encoded() {
        return whole.encoded();
    }

    public int version() {
        return version;
    }

    public List<AlgorithmIdentifier> digestAlgorithms() {
        return content.digestAlgorithms();
    }

    public ASN1ObjectIdentifier contentType() {
        return content.type();
    }

    public byte[] content() {
        return content.bytes().clone();
    }

    /** Those that travel beside the signatures. No signature covers them. */
    public List<Certificate> certificates() {
        return certificates;
    }

    public boolean hasCrls() {
        return hasCrls;
    }

    /** May be empty, and then nothing vouches for the content. */
    public List<Signer> signers() {
        return signers;
    }

    /** The first signer's certificate, if it is embedded. */
    public Optional<Certificate> signerCertificate() {
        return signers.stream().findFirst().flatMap(Signer::certificate);
    }
}
