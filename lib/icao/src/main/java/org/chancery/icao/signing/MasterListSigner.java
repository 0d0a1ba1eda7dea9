package org.chancery.icao.signing;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.chancery.icao.asn1.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;

/** Prepares the master lists of one signer (Doc 9303 Part 12, 9). */
public final class MasterListSigner {
    private final Signatory signatory;
    private final SignedDataWriter writer;

    /** Both certificates travel with each list: the signer's, and that of the CSCA key that issued it. */
    public MasterListSigner(Certificate certificate, Algorithm algorithm, Certificate csca) {
        if (!certificate.verify(csca.key()).isValid()) {
            throw new IllegalArgumentException(certificate + " was not issued by " + csca);
        }
        signatory = new Signatory(certificate.key(), algorithm);
        var id = new SignerId.SubjectKey(certificate.keyIdentifier());
        writer = new SignedDataWriter(signatory, id, IcaoIdentifiers.MASTER_LIST, List.of(certificate, csca));
    }

    /** Each member goes in once, byte for byte. The signer's own CSCA must be among them. */
    public Draft<MasterList> masterList(Collection<Certificate> members, Instant signingTime) {
        List<byte[]> encodings =
                members.stream().distinct().map(Certificate::encoded).toList();
        byte[] content = Der.sequence(Der.integer(0), Der.set(encodings));
        byte[] attributes = writer.signedAttributes(content, List.of(SignedDataWriter.signingTime(signingTime)));
        return new Draft<>(
                signatory,
                attributes,
                signature -> MasterList.read(writer.contentInfo(content, attributes, signature)),
                Lint::masterList);
    }
}
