package org.chancery.bench.pipeline;

import java.util.List;
import java.util.stream.Stream;
import org.chancery.bench.SigningOffice;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;

/** A mode with its Document Signers' algorithms, the classical one first. */
record Keying(Mode mode, List<Algorithm> signers) {
    static final Keying ML_DSA = of(Mode.POST_QUANTUM, "ML-DSA-44");

    static Keying of(Mode mode, String... signers) {
        return new Keying(mode, Stream.of(signers).map(Algorithms::named).toList());
    }

    static Algorithm cscaOf(Algorithm ds) {
        return Algorithms.named(ds.postQuantum() ? "ML-DSA-87" : "RSA-PSS-4096");
    }

    List<String> vaults() {
        return signers.stream().map(SigningOffice::vault).toList();
    }

    /** Of the data groups. */
    Digest digest() {
        return signers.getFirst().digest();
    }
}
