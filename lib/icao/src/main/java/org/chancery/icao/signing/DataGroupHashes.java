package org.chancery.icao.signing;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bouncycastle.asn1.DERPrintableString;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.keys.Digest;

/** The hashes of one document's data groups, by number, known to be fit for an EF.SOD. Immutable. */
public final class DataGroupHashes {
    private static final int LAST_DATA_GROUP = 16;

    private final Digest digest;
    private final SortedMap<Integer, byte[]> hashes = new TreeMap<>();
    private final LdsVersion version;

    /**
     * For LDS 1.8. Each hash covers the whole file, tag and length included.
     *
     * @throws IllegalArgumentException with the data group at fault
     */
    public DataGroupHashes(Digest digest, Map<Integer, byte[]> hashes) {
        this(digest, hashes, LdsVersion.V1_8);
    }

    private DataGroupHashes(Digest digest, Map<Integer, byte[]> hashes, LdsVersion version) {
        this.version = version;
        if (!digest.admitted()) {
            throw new IllegalArgumentException("Doc 9303 does not admit " + digest + " for the data groups");
        }
        this.digest = digest;
        hashes.forEach(this::add);
        for (int required : List.of(1, 2)) {
            if (!hashes.containsKey(required)) {
                throw new IllegalArgumentException("DG" + required + " is missing: every document has DG1 and DG2");
            }
        }
    }

    /** Hashes the files themselves. */
    public static DataGroupHashes ofFiles(Digest digest, Map<Integer, byte[]> dataGroups) {
        var hashes = new TreeMap<Integer, byte[]>();
        dataGroups.forEach((number, file) -> hashes.put(number, digest.hash(file)));
        return new DataGroupHashes(digest, hashes);
    }

    /** The same, for a document whose EF.COM states these versions. */
    public DataGroupHashes in(LdsVersion stated) {
        return stated.equals(version) ? this : new DataGroupHashes(digest, hashes, stated);
    }

    private void add(int number, byte[] hash) {
        if (number < 1 || number > LAST_DATA_GROUP) {
            throw new IllegalArgumentException("There is no DG" + number + ": data groups run from 1 to 16");
        }
        if (hash.length != digest.length()) {
            throw new IllegalArgumentException("The hash of DG%d has %d bytes, but a %s hash has %d"
                    .formatted(number, hash.length, digest, digest.length()));
        }
        hashes.put(number, hash.clone());
    }

    /** The LDSSecurityObject (Doc 9303 Part 10, 4.6.2). */
    byte[] content() {
        byte[] algorithm = Der.of(digest.identifier());
        if (!version.statedInSod()) {
            return Der.sequence(Der.integer(0), algorithm, listed());
        }
        byte[] versionInfo = Der.sequence(
                Der.of(new DERPrintableString(version.lds())), Der.of(new DERPrintableString(version.unicode())));
        return Der.sequence(Der.integer(1), algorithm, listed(), versionInfo);
    }

    private byte[] listed() {
        return Der.sequence(hashes.entrySet().stream()
                .map(entry -> Der.sequence(Der.integer(entry.getKey()), Der.octets(entry.getValue())))
                .toList());
    }
}
