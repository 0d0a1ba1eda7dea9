package org.chancery.bench.badday;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;

/**
 * How the day went.
 *
 * @param released the different documents that clients received
 * @param signatures what the token made with the Document Signers' keys, released or not
 * @param shares of the batch, by the number of the replica that signed them
 */
public record Outcome(
        long seed,
        List<Blow> faults,
        int released,
        long signatures,
        long spoiled,
        int signers,
        Map<Integer, Long> shares,
        int auditRecords,
        List<Breach> breaches) {
    /**
     * One fault.
     *
     * @param signed how far the batch had come
     * @param recoverySeconds from the end of its cause until both replicas are ready and sign, and the batch has moved on
     */
    public record Blow(
            int number,
            Fault fault,
            String what,
            int signed,
            double recoverySeconds,
            int checked,
            List<Breach> breaches) {}

    @JsonProperty
    public boolean passed() {
        return breaches.isEmpty()
                && faults.stream().allMatch(blow -> blow.breaches().isEmpty());
    }
}
