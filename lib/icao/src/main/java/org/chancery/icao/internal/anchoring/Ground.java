package org.chancery.icao.internal.anchoring;

import java.util.Set;
import org.chancery.icao.x509.Certificate;

/** One reason to trust a key. Its text is for people. */
sealed interface Ground {
    /** The keys through which the trust came; none where it begins here. */
    default Set<AnchorId> restsOn() {
        return Set.of();
    }

    record Own() implements Ground {
        @Override
        public String toString() {
            return "it is this installation's own";
        }
    }

    record Confirmed(Decision.Confirmed decision) implements Ground {
        @Override
        public String toString() {
            return "the fingerprint " + decision.subject() + " was confirmed by " + decision.ruling();
        }
    }

    record Accepted(String list, Decision.Ruling ruling, Certificate signer, Set<AnchorId> restsOn) implements Ground {
        @Override
        public String toString() {
            return "it is on the master list " + list + " by " + signer.issuer() + ", accepted by " + ruling;
        }
    }

    record Linked(Evidence.Csca link, Set<AnchorId> restsOn) implements Ground {
        @Override
        public String toString() {
            return "the link " + link.fingerprint() + " is signed by a trusted key of "
                    + link.certificate().issuer();
        }
    }
}
