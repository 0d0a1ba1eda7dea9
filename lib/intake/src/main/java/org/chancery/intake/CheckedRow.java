package org.chancery.intake;

import java.util.List;

/**
 * The verdict on one row of a batch.
 *
 * @param number as a spreadsheet shows it
 * @param skippable false for a fault that leaves other rows unread or misread, such as one in the header
 */
public record CheckedRow(long number, Verdict verdict, boolean skippable) {
    public List<RowError> errors() {
        if (verdict instanceof Verdict.Refused refused) {
            return refused.errors().stream()
                    .map(error -> new RowError(number, error.column(), error.message()))
                    .toList();
        }
        return List.of();
    }
}
