package org.chancery.icao.trust;

import java.util.Collection;
import java.util.List;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/**
 * What a verifier has at hand beside its anchors. Nothing gains trust by being here: each is checked against the anchors
 * before it counts. A country is given in upper case, and is asked for once.
 */
public interface Holdings {
    List<Crl> crls(String country);

    List<DeviationList> deviationLists(String country);

    /** For a document that does not embed its DS certificate: those that may be the one. */
    List<Certificate> documentSigners(SignerId id);

    /** Held in memory. */
    static Holdings of(
            Collection<Crl> crls, Collection<Certificate> documentSigners, Collection<DeviationList> deviationLists) {
        return new GivenHoldings(crls, documentSigners, deviationLists);
    }
}
