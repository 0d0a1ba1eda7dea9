package org.chancery.icao.cms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.Certificate;

/** A signed list of CSCA certificates (Doc 9303 Part 12, 9). Immutable. */
public final class MasterList {
    /** The world has about 600 CSCA certificates. */
    private static final int MOST_MEMBERS = 10_000;

    private final SignedData signedData;
    private final int version;
    private final List<Certificate> certificates = new ArrayList<>();
    private final List<String> damaged = new ArrayList<>();

    private MasterList(SignedData signedData) {
        if (!signedData.contentType().equals(IcaoIdentifiers.MASTER_LIST)) {
            throw new MalformedException("its content is of type " + signedData.contentType());
        }
        this.signedData = signedData;
        Fields fields = Element.of(signedData.content()).fields();
        version = fields.next().smallInteger();
        fields.next(Tag.SET).children(MOST_MEMBERS).forEach(this::readMember);
        fields.end();
    }

    private void readMember(Element member) {
        try {
            certificates.add(Certificate.read(member.expect(Tag.SEQUENCE).encoded()));
        } catch (MalformedException e) {
            damaged.add("member " + (certificates.size() + damaged.size() + 1) + ": " + e.getMessage());
        }
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static MasterList read(byte[] file) {
        return MalformedException.within(
                "Not a master list", () -> new MasterList(new SignedData(Element.of(Pem.object(file)), List.of())));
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

    /** The members in the order of the list, duplicates included. */
    public List<Certificate> certificates() {
        return Collections.unmodifiableList(certificates);
    }

    /** The members that cannot be read, each with its place and its fault. They cost the list nothing else. */
    public List<String> damaged() {
        return Collections.unmodifiableList(damaged);
    }
}
