package org.chancery.icao.signing;

import java.time.Instant;
import java.util.Collection;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;

/** Prepares the deviation lists of one signer (Doc 9303 Part 12, 10). */
public final class DeviationListSigner {
    private final ListWriter writer;

    /** Both certificates travel with each list: the signer's, and that of the CSCA key that issued it. */
    public DeviationListSigner(Certificate certificate, Algorithm algorithm, Certificate csca) {
        writer = new ListWriter(IcaoIdentifiers.DEVIATION_LIST, certificate, algorithm, csca);
    }

    /** A list replaces the one before, so it holds all the state's deviations, and may hold none. */
    public Draft<DeviationList> deviationList(Collection<Deviation> deviations, Instant signingTime) {
        return writer.draft(DeviationList.content(deviations), signingTime, DeviationList::read, Lint::deviationList);
    }
}
