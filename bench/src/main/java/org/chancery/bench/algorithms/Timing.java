package org.chancery.bench.algorithms;

/**
 * The time of one call on one thread. A token's stands beside the same work in software, and software's beside the
 * classical peer of its kind.
 *
 * @param place {@link #SOFTWARE}, a token's name, or the two names of a composite's halves joined by a plus sign
 */
public record Timing(
        String name,
        double value,
        String unit,
        double beside,
        String besideUnit,
        double ratio,
        String algorithm,
        Kind kind,
        Operation operation,
        String place,
        Spread spread) {
    public static final String SOFTWARE = "software";

    /** What was measured, before its peer is known. */
    record Taken(Contender contender, Operation operation, String place, Spread spread) {
        boolean inSoftware() {
            return place.equals(SOFTWARE);
        }

        boolean standsBeside(Taken other) {
            String peer = inSoftware() ? contender.kind().peer() : contender.name();
            return other.inSoftware()
                    && other.operation == operation
                    && other.contender.name().equals(peer);
        }

        Timing beside(Taken peer) {
            return new Timing(
                    "algorithms/" + contender.name() + "/" + operation + "/" + place,
                    spread.mean(),
                    "µs",
                    peer.spread.mean(),
                    "µs for " + peer.contender.name() + " in software",
                    spread.mean() / peer.spread.mean(),
                    contender.name(),
                    contender.kind(),
                    operation,
                    place,
                    spread);
        }
    }
}
