package org.chancery.icao.cms;

import java.util.Arrays;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;

/**
 * The signed attribute by which a classical signer says that a post-quantum signature belongs to the document, where it
 * is, and whose. A national extension: see docs/hybrids.md.
 *
 * @param certificateHash SHA-256 of the post-quantum DS certificate
 */
public record HybridMarker(Location location, byte[] certificateHash) {
    /** A UUID in arcs of at most 24 bits. One arc of 128 bits, as under 2.25, is more than many parsers hold. */
    public static final ASN1ObjectIdentifier TYPE =
            new ASN1ObjectIdentifier("1.2.840.113556.1.8000.2554.15869.2048.32977.18029.34209.4701947.3162755.1");

    /** Where the post-quantum signature stands. Its number is that of the mode. */
    public enum Location {
        SAME_FILE(1),
        SECOND_FILE(2);

        private final int number;

        Location(int number) {
            this.number = number;
        }

        private static Location numbered(int number) {
            return Arrays.stream(values())
                    .filter(location -> location.number == number)
                    .findFirst()
                    .orElseThrow(() -> new MalformedException("it names the unknown location " + number));
        }
    }

    public static HybridMarker announcing(Certificate postQuantum, Location location) {
        return new HybridMarker(location, Digest.SHA_256.hash(postQuantum.encoded()));
    }

    static HybridMarker read(byte[] value) {
        Fields fields = Element.of(value).fields();
        int version = fields.next().smallInteger();
        if (version != 0) {
            throw new MalformedException("it has the unknown version " + version);
        }
        var marker = new HybridMarker(
                Location.numbered(fields.next().smallInteger()), fields.next().octets());
        fields.end();
        return marker;
    }

    public byte[] encoded() {
        return Der.sequence(Der.integer(0), Der.integer(location.number), Der.octets(certificateHash));
    }

    /** Whether this is the announced signer. Its signature is still to be checked. */
    public boolean announces(Signer signer) {
        return signer.certificate()
                .filter(certificate -> certificate.key().postQuantum())
                .filter(certificate -> Arrays.equals(certificateHash, Digest.SHA_256.hash(certificate.encoded())))
                .isPresent();
    }
}
