package org.chancery.icao.lds;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import net.sf.scuba.tlv.TLVInputStream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.COMFile;

/** Makes the files that EF.SOD is then made for. The same input always gives the same bytes. */
public final class Lds {
    private static final int MRZ_TAG = 0x5F1F;
    private static final int LONGEST_MRZ = 90;
    private static final byte INDEFINITE_LENGTH = (byte) 0x80;

    private static final int PACE_VERSION = 2;

    // Part 11, 9.2.1. Not with JMRTD's PACEInfo, which first sets up a whole JCE provider.
    private static final byte[] CARD_ACCESS = Der.set(List.of(Der.sequence(
            Der.of(new ASN1ObjectIdentifier(SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128)),
            Der.integer(PACE_VERSION),
            Der.integer(PACEInfo.PARAM_ID_ECP_BRAINPOOL_P256_R1))));
    private static final byte[] DG14 = Der.tagged(ElementaryFile.DG14.tag(), CARD_ACCESS);

    private Lds() {}

    /** DG1, DG2, DG14, EF.CardAccess and EF.COM of LDS 1.8, for a chip with PACE. */
    public static DocumentFiles files(Mrz mrz, Portrait portrait, FaceEncoding encoding) {
        return withCom(withPace(DocumentFiles.empty()
                .with(ElementaryFile.DG1, dg1(mrz))
                .with(ElementaryFile.DG2, dg2(portrait, encoding))));
    }

    public static byte[] dg2(Portrait portrait, FaceEncoding encoding) {
        return FaceGroup.encode(portrait, encoding);
    }

    /** The files with a DG14 and an EF.CardAccess that offer PACE with ECDH-GM, AES-128 and brainpoolP256r1. */
    public static DocumentFiles withPace(DocumentFiles files) {
        return files.with(ElementaryFile.CARD_ACCESS, CARD_ACCESS).with(ElementaryFile.DG14, DG14);
    }

    /** The files with an EF.COM of LDS 1.8 that lists their data groups. */
    public static DocumentFiles withCom(DocumentFiles files) {
        return withCom(files, LdsVersion.V1_8);
    }

    public static DocumentFiles withCom(DocumentFiles files, LdsVersion version) {
        int[] tags = files.present().stream()
                .filter(ElementaryFile::isDataGroup)
                .mapToInt(ElementaryFile::tag)
                .toArray();
        var com = new COMFile(
                version.lds().substring(0, 2),
                version.lds().substring(2),
                version.unicode().substring(0, 2),
                version.unicode().substring(2, 4),
                version.unicode().substring(4),
                tags);
        return files.with(ElementaryFile.COM, com.getEncoded());
    }

    /** Why the bytes are not that file, as far as its outer tag and length tell. */
    public static Optional<String> outlineFault(ElementaryFile file, byte[] bytes) {
        if (bytes.length == 0 || Byte.toUnsignedInt(bytes[0]) != file.tag()) {
            return Optional.of("%s must start with its tag, %02X".formatted(file, file.tag()));
        }
        // A reader learns from the length how much to read, and hashes no more than that.
        if (bytes.length > 1 && bytes[1] == INDEFINITE_LENGTH) {
            return Optional.of(file + " must state its length after its tag");
        }
        try {
            int stated = Element.atStartOf(bytes).size();
            return stated == bytes.length
                    ? Optional.empty()
                    : Optional.of("%s has %d bytes after the end that its length states"
                            .formatted(file, bytes.length - stated));
        } catch (MalformedException e) {
            return Optional.of(file + " is shorter than its length states");
        }
    }

    /** Reads DG1, as tolerantly as {@link Mrz#parse}. */
    public static Mrz mrz(byte[] dg1) {
        return Mrz.parse(new String(zone(dg1), StandardCharsets.ISO_8859_1));
    }

    // Not with JMRTD's DG1File, which keeps the fields and not the zone as it was written.
    private static byte[] zone(byte[] dg1) {
        try (var in = new TLVInputStream(new ByteArrayInputStream(dg1))) {
            if (in.readTag() == ElementaryFile.DG1.tag() && in.readLength() > 0 && in.readTag() == MRZ_TAG) {
                int length = in.readLength();
                if (length >= 0 && length <= LONGEST_MRZ) {
                    return in.readValue();
                }
            }
        } catch (IOException | IllegalStateException | IllegalArgumentException e) {
            throw new IllegalArgumentException("DG1 is cut short or damaged", e);
        }
        throw new IllegalArgumentException("DG1 holds no MRZ");
    }

    /** Exactly what is printed. JMRTD's DG1File composes the zone afresh, and alters that of some cards. */
    public static byte[] dg1(Mrz mrz) {
        if (!mrz.hasOnlyMrzCharacters()) {
            throw new IllegalArgumentException("the MRZ is not well formed: it may have only A to Z, digits and <");
        }
        byte[] zone = Der.tagged(MRZ_TAG & 0xFF, mrz.text().getBytes(StandardCharsets.US_ASCII));
        return Der.tagged(ElementaryFile.DG1.tag(), new byte[] {MRZ_TAG >> Byte.SIZE}, zone);
    }
}
