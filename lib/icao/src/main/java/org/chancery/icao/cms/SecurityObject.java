package org.chancery.icao.cms;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.Certificate;

/** EF.SOD: the signed hashes of a document's data groups (Doc 9303 Part 10, 4.6.2). Immutable. */
public final class SecurityObject {

    private final Element whole;
    private final SignedData signedData;
    private final int version;
    private final AlgorithmIdentifier hashAlgorithm;
    private final SortedMap<Integer, byte[]> hashes = new TreeMap<>();
    private final Optional<VersionInfo> versionInfo;

    /** Such as {@code 0108} and {@code 040000}. */
    public record VersionInfo(String lds, String unicode) {
        private static VersionInfo of(Element element) {
            Fields fields = element.fields();
            var info = new VersionInfo(fields.next().text(), fields.next().text());
            fields.end();
            return info;
        }
    }

    private SecurityObject(Element whole, List<Certificate> known) {
        this.whole = whole;
        signedData = new SignedData(whole.tag() == Tag.EF_SOD ? whole.only() : whole, known);
        if (!IcaoIdentifiers.isSecurityObject(signedData.contentType())) {
            throw new MalformedException("its content is of type " + signedData.contentType());
        }
        Fields fields = Element.of(signedData.content()).fields();
        version = fields.next().smallInteger();
        hashAlgorithm = fields.next().algorithm();
        fields.next(Tag.SEQUENCE).children().forEach(this::readHash);
        versionInfo = fields.optional(Tag.SEQUENCE).map(VersionInfo::of);
        fields.end();
    }

    /** Reads the file, with or without tag 77 and a chip's padding, or throws {@link MalformedException}. */
    public static SecurityObject read(byte[] file) {
        return read(file, List.of());
    }

    /** The same, but faster where the embedded certificate is one of {@code known}, which is then not parsed again. */
    public static SecurityObject read(byte[] file, List<Certificate> known) {
        return MalformedException.within(
                "Not an EF.SOD", () -> new SecurityObject(withoutPadding(Pem.object(file)), known));
    }

    private static Element withoutPadding(byte[] file) {
        Element element = Element.atStartOf(file);
        for (int i = element.size(); i < file.length; i++) {
            if (file[i] != 0 && file[i] != (byte) 0xFF) {
                throw new MalformedException("other data follows its end at byte " + element.size());
            }
        }
        return element;
    }

    private void readHash(Element entry) {
        Fields fields = entry.fields();
        int number = fields.next().smallInteger();
        if (hashes.put(number, fields.next().octets()) != null) {
            throw new MalformedException("it lists DG" + number + " twice");
        }
        fields.end();
    }

    /** As it came, less any padding. What Chancery signs has tag 77. */
    public byte[] encoded() {
        return whole.encoded();
    }

    public SignedData signedData() {
        return signedData;
    }

    /** 1 for LDS 1.8, and 0 before it. */
    public int version() {
        return version;
    }

    public Optional<VersionInfo> versionInfo() {
        return versionInfo;
    }

    /** Of the data groups; the signers may use another. */
    public AlgorithmIdentifier hashAlgorithm() {
        return hashAlgorithm;
    }

    /** The numbers of the data groups that are listed. */
    public SortedSet<Integer> dataGroups() {
        return Collections.unmodifiableSortedSet(new TreeSet<>(hashes.keySet()));
    }

    public Optional<byte[]> hash(int dataGroup) {
        return Optional.ofNullable(hashes.get(dataGroup)).map(byte[]::clone);
    }

    /** Present in the classical EF.SOD of a hybrid. Throws {@link MalformedException} if it cannot be read. */
    public Optional<HybridMarker> marker() {
        for (Signer signer : signedData.signers()) {
            Optional<byte[]> value = signer.signedAttribute(HybridMarker.TYPE);
            if (value.isPresent()) {
                return value.map(HybridMarker::read);
            }
        }
        return Optional.empty();
    }

    /** Whether a reader must fetch EF.SOD2 too. A damaged marker is for passive authentication to report. */
    public boolean announcesSecondFile() {
        try {
            return marker().filter(marker -> marker.location() == HybridMarker.Location.SECOND_FILE)
                    .isPresent();
        } catch (MalformedException e) {
            return false;
        }
    }
}
