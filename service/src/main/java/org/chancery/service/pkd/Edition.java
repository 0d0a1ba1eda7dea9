package org.chancery.service.pkd;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.SignatureScheme;
import org.chancery.service.api.Words;
import org.chancery.service.installation.Line;

/** Whom a list, an export or a directory is for. */
public enum Edition {
    /** For today's readers, which may refuse a whole list for one certificate that Doc 9303 does not admit. */
    CONFORMANT,
    COMPLETE;

    /** The line that the store files the state's own lists of this edition under, so that neither displaces the other. */
    Line line() {
        return this == CONFORMANT ? Line.CLASSICAL : Line.POST_QUANTUM;
    }

    /** A classical key under a post-quantum signature is not conformant, nor the reverse, nor what is not known. */
    boolean admits(Certificate certificate) {
        return this == COMPLETE
                || (certificate.key().usable()
                        && !certificate.key().postQuantum()
                        && admits(certificate.signatureAlgorithm()));
    }

    boolean admits(SignedData list) {
        return list.certificates().stream().allMatch(this::admits)
                && list.signers().stream().allMatch(signer -> admits(signer.signatureAlgorithm()));
    }

    boolean admits(AlgorithmIdentifier signature) {
        // Any digest will do to complete an identifier that leaves it to CMS.
        return this == COMPLETE
                || SignatureScheme.of(signature, Digest.SHA_256)
                        .flatMap(SignatureScheme::digest)
                        .isPresent();
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
