package org.chancery.icao.lds;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.sf.scuba.tlv.TLVInputStream;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG14File;
import org.jmrtd.lds.icao.DG1File;
import org.jmrtd.lds.icao.MRZInfo;

/** Makes the files of LDS 1.8 that EF.SOD is then made for. The same input always gives the same bytes. */
public final class Lds {
    /** As EF.COM and EF.SOD both state it. */
    public static final String VERSION = "0108";

    /** As EF.COM and EF.SOD both state it. */
    public static final String UNICODE_VERSION = "040000";

    private static final int MRZ_TAG = 0x5F1F;
    private static final int LONGEST_MRZ = 90;

    private static final List<SecurityInfo> PACE = List.of(
            new PACEInfo(SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128, 2, PACEInfo.PARAM_ID_ECP_BRAINPOOL_P256_R1));
    private static final DocumentFiles ACCESS_CONTROL = DocumentFiles.empty()
            .with(ElementaryFile.CARD_ACCESS, new CardAccessFile(PACE).getEncoded())
            .with(ElementaryFile.DG14, new DG14File(PACE).getEncoded());

    private Lds() {}

    /** DG1, DG2, DG14, EF.CardAccess and EF.COM, for a chip with PACE (ECDH-GM, AES-128, brainpoolP256r1). */
    public static DocumentFiles files(Mrz mrz, Portrait portrait, FaceEncoding encoding) {
        return withCom(ACCESS_CONTROL
                .with(ElementaryFile.DG1, dg1(mrz))
                .with(ElementaryFile.DG2, FaceGroup.encode(portrait, encoding)));
    }

    /** The files with an EF.COM that lists their data groups. */
    public static DocumentFiles withCom(DocumentFiles files) {
        int[] tags = files.present().stream()
                .filter(ElementaryFile::isDataGroup)
                .mapToInt(ElementaryFile::tag)
                .toArray();
        var com = new COMFile(
                VERSION.substring(0, 2),
                VERSION.substring(2),
                UNICODE_VERSION.substring(0, 2),
                UNICODE_VERSION.substring(2, 4),
                UNICODE_VERSION.substring(4),
                tags);
        return files.with(ElementaryFile.COM, com.getEncoded());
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

    private static byte[] dg1(Mrz mrz) {
        byte[] dg1 = new DG1File(new MRZInfo(mrz.text())).getEncoded();
        // JMRTD composes the zone afresh from its fields, and the chip must hold exactly what is printed.
        if (!mrz(dg1).equals(mrz)) {
            throw new IllegalArgumentException("the MRZ is not well formed, and DG1 would differ from it");
        }
        return dg1;
    }
}
