package org.chancery.icao.deviation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;

/** A state's signed list of its own faulty documents (Doc 9303 Part 12, 10). Immutable. */
public final class DeviationList {
    private final SignedData signedData;
    private final int version;
    private final List<Deviation> deviations;

    private DeviationList(SignedData signedData) {
        if (!signedData.contentType().equals(IcaoIdentifiers.DEVIATION_LIST)) {
            throw new MalformedException("its content is of type " + signedData.contentType());
        }
        this.signedData = signedData;
        Fields fields = Element.of(signedData.content()).fields();
        version = fields.next().smallInteger();
        Optional<Digest> digest =
                fields.optional(Tag.SEQUENCE).map(Element::algorithm).flatMap(Digest::of);
        var found = new ArrayList<Deviation>();
        for (Element member : fields.next(Tag.SET).longList()) {
            found.add(
                    MalformedException.within("deviation " + (found.size() + 1), () -> Deviation.read(member, digest)));
        }
        fields.end();
        deviations = List.copyOf(found);
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static DeviationList read(byte[] file) {
        return MalformedException.within("Not a deviation list", () -> new DeviationList(SignedData.read(file)));
    }

    /** The DER content of a list of these deviations, for signing. Those that name a DS by a digest must share one. */
    public static byte[] content(Collection<Deviation> deviations) {
        List<byte[]> digests = deviations.stream()
                .flatMap(deviation -> deviation.documents().signer().stream())
                .flatMap(signer ->
                        signer instanceof DsReference.ByDigest by ? by.digest().stream() : Stream.<Digest>empty())
                .distinct()
                .map(digest -> Der.of(digest.identifier()))
                .toList();
        if (digests.size() > 1) {
            throw new IllegalArgumentException("A deviation list names DS certificates by one digest algorithm only");
        }
        var fields = new ArrayList<byte[]>();
        fields.add(Der.integer(0));
        fields.addAll(digests);
        fields.add(
                Der.set(deviations.stream().distinct().map(Deviation::encoded).toList()));
        return Der.sequence(fields);
    }

    public byte[] encoded() {
        return signedData.encoded();
    }

    public SignedData signedData() {
        return signedData;
    }

    public int version() {
        return version;
    }

    public List<Deviation> deviations() {
        return deviations;
    }

    /**
     * The deviations that cover a document signed by this DS, or may cover it. A list says nothing of another country's
     * documents. Whether the list itself is trusted is the caller's to check.
     */
    public List<Deviation.Match> applyingTo(Certificate ds, DocumentFacts document) {
        boolean foreign = signedData
                .signerCertificate()
                .filter(signer -> !signer.issuer().country().equals(ds.issuer().country()))
                .isPresent();
        if (foreign) {
            return List.of();
        }
        return deviations.stream()
                .flatMap(deviation -> deviation.match(ds, document).stream())
                .toList();
    }
}
