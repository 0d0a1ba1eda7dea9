package org.chancery.intake;

import org.jspecify.annotations.Nullable;

/**
 * An error in a batch file.
 *
 * @param row as a spreadsheet shows it
 * @param column null where the row as a whole is at fault
 */
public record RowError(long row, @Nullable Column column, String message) {
    @Override
    public String toString() {
        return "row " + row + (column == null ? "" : ", " + column) + ": " + message;
    }
}
