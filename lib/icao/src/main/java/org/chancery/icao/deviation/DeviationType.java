package org.chancery.icao.deviation;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;

/** The kinds of fault that Doc 9303 names (Part 12, 10.2). */
public enum DeviationType {
    DS_SIGNATURE("1.1", "the DS certificate's signature is wrong", Parts.NONE),
    DS_ENCODING("1.2", "the DS certificate is wrongly encoded", Parts.CERTIFICATE_FIELDS),
    CSCA_ENCODING("1.3", "the CSCA certificate is wrongly encoded", Parts.CERTIFICATE_FIELDS),
    AA_KEY_COMPROMISED("1.4", "the Active Authentication key is compromised", Parts.NONE),
    DG_MALFORMED("2.1", "a file on the chip is malformed", Parts.FILES),
    DG_HASH_WRONG("2.2", "a data group's hash is wrong", Parts.FILES),
    SOD_SIGNATURE_WRONG("2.3", "the signature of EF.SOD is wrong", Parts.NONE),
    COM_INCONSISTENT("2.4", "EF.COM and EF.SOD disagree", Parts.NONE),
    MRZ_WRONG_DATA("3.1", "the MRZ holds wrong data", Parts.MRZ_FIELDS),
    MRZ_WRONG_CHECK_DIGIT("3.2", "a check digit in the MRZ is wrong", Parts.MRZ_FIELDS),
    CHIP("4", "the chip is faulty", Parts.NONE),
    NATIONAL_USE("5", "a deviation for national use", Parts.NONE);

    private final String branch;
    private final String words;
    private final Parts parts;

    DeviationType(String branch, String words, Parts parts) {
        this.branch = branch;
        this.words = words;
        this.parts = parts;
    }

    public static Optional<DeviationType> of(ASN1ObjectIdentifier id) {
        return Arrays.stream(values()).filter(type -> type.id().equals(id)).findFirst();
    }

    public ASN1ObjectIdentifier id() {
        return IcaoIdentifiers.DEVIATION_LIST.branch(branch);
    }

    /** Whether a description of this type says which field or file is at fault. */
    public boolean namesAPart() {
        return parts != Parts.NONE;
    }

    /** Such as "the chip is faulty". */
    public String words() {
        return words;
    }

    Parts parts() {
        return parts;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
