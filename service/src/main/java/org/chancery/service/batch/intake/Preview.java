package org.chancery.service.batch.intake;

import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Problem;

/**
 * What would become of a batch if it were sent now.
 *
 * @param id under which all its errors are kept
 * @param documents the good rows
 * @param errors the first thousand
 * @param samples the first good rows
 */
public record Preview(
        UUID id,
        boolean acceptable,
        String chip,
        int documents,
        int badRows,
        int errorCount,
        List<Problem.Fault> errors,
        List<Sample> samples,
        List<String> notes) {
    static final int MOST_SAMPLES = 20;

    /** A row's MRZ, as its lines. */
    public record Sample(int row, List<String> mrz) {
        @Override
        public String toString() {
            return "Sample[withheld]";
        }
    }
}
