package org.chancery.icao.signing;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;

/** Prepares the master lists of one signer (Doc 9303 Part 12, 9). */
public final class MasterListSigner {
    private final ListWriter writer;

    /** Both certificates travel with each list: the signer's, and that of the CSCA key that issued it. */
    public MasterListSigner(Certificate certificate, Algorithm algorithm, Certificate csca) {
        writer = new ListWriter(IcaoIdentifiers.MASTER_LIST, certificate, algorithm, csca);
    }

    /** Each member goes in once, byte for byte. The signer's own CSCA must be among them. */
    public Draft<MasterList> masterList(Collection<Certificate> members, Instant signingTime) {
        List<byte[]> encodings =
                members.stream().distinct().map(Certificate::encoded).toList();
        byte[] content = Der.sequence(Der.integer(0), Der.set(encodings));
        return writer.draft(content, signingTime, MasterList::read, Lint::masterList);
    }
}
