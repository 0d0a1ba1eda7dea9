package org.chancery.icao.internal.anchoring;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** What officers decided about one certificate or list, which goes by its fingerprint. */
public sealed interface Decision {
    String subject();

    Ruling ruling();

    /** Who decided, and when. */
    record Ruling(List<String> officers, Instant at) {
        @Override
        public String toString() {
            return String.join(" and ", officers) + " on " + at.truncatedTo(ChronoUnit.SECONDS);
        }
    }

    /** They compared this certificate's fingerprint. It ends an earlier distrust of its key. */
    record Confirmed(String subject, Ruling ruling) implements Decision {}

    /** They reviewed a master list with this member. It holds while that list counts. */
    record Accepted(String subject, String list, Ruling ruling) implements Decision {}

    /** Of a certificate it bars the key, under every certificate. Of a list it is final. */
    record Distrusted(String subject, String reason, Ruling ruling) implements Decision {
        String words() {
            return "distrusted by " + ruling + ": " + reason;
        }
    }
}
