package org.chancery.icao.inspect;

import java.util.Locale;
import java.util.Optional;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.lds.ElementaryFile;

/** What a file is. */
public enum FileKind {
    CERTIFICATE("certificate"),
    CSR("certificate request"),
    CRL("certificate revocation list"),
    MASTER_LIST("master list"),
    DEVIATION_LIST("deviation list"),
    LDIF("PKD download"),
    SOD("document security object (EF.SOD)"),
    /** Also EF.COM and EF.CardAccess. */
    DATA_GROUP("chip file"),
    CMS("CMS signed message");

    private final String words;

    FileKind(String words) {
        this.words = words;
    }

    /** Goes by the outline alone, so that the reader of that kind can say what is wrong with a damaged one. */
    static FileKind of(byte[] object) {
        if (object.length == 0) {
            throw new MalformedException("it is empty");
        }
        return ObjectKind.of(object)
                .map(FileKind::of)
                .or(() -> chipFile(object))
                .orElseThrow(() ->
                        new MalformedException("Not a certificate, request, CRL, signed list, LDIF or chip file"));
    }

    private static FileKind of(ObjectKind kind) {
        return switch (kind) {
            case CERTIFICATE -> CERTIFICATE;
            case REQUEST -> CSR;
            case CRL -> CRL;
            case MASTER_LIST -> MASTER_LIST;
            case DEVIATION_LIST -> DEVIATION_LIST;
            case SECURITY_OBJECT -> SOD;
            case SIGNED_DATA -> CMS;
        };
    }

    private static Optional<FileKind> chipFile(byte[] object) {
        return ElementaryFile.ofTag(Byte.toUnsignedInt(object[0]))
                .filter(file -> file != ElementaryFile.SOD)
                .map(_ -> DATA_GROUP);
    }

    /** For people. */
    public String words() {
        return words;
    }

    /** For scripts, such as {@code masterlist}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace("_", "");
    }
}
