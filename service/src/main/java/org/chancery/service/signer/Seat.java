package org.chancery.service.signer;

import java.util.List;
import org.chancery.icao.signing.Mode;
import org.chancery.service.installation.Line;

/** The kind of Document Signer that one of a document's signatures takes. */
enum Seat {
    /** Its key and its CSCA's are classical, so today's borders can verify it. */
    CLASSICAL("classical"),
    /** Its key and its CSCA's are post-quantum, as the second signer of a hybrid must be. */
    POST_QUANTUM("post-quantum"),
    /** Any that only an upgraded border can verify, which includes a pairing of one classical key and one other. */
    UPGRADED("post-quantum");

    private final String word;

    Seat(String word) {
        this.word = word;
    }

    static List<Seat> of(Mode mode) {
        return switch (mode) {
            case CLASSICAL -> List.of(CLASSICAL);
            case POST_QUANTUM -> List.of(UPGRADED);
            case HYBRID_1, HYBRID_2 -> List.of(CLASSICAL, POST_QUANTUM);
        };
    }

    boolean suits(Ds ds) {
        boolean key = ds.key().algorithm().postQuantum();
        boolean csca = ds.line() == Line.POST_QUANTUM;
        return switch (this) {
            case CLASSICAL -> !key && !csca;
            case POST_QUANTUM -> key && csca;
            case UPGRADED -> key || csca;
        };
    }

    @Override
    public String toString() {
        return word;
    }
}
