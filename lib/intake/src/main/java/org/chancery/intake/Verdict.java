package org.chancery.intake;

import java.util.List;

/** What {@link DocumentChecker} makes of a holder's record. */
public sealed interface Verdict permits CheckedDocument, Verdict.Refused {
    /** Every error in the record, at most one for a column. */
    record Refused(List<FieldError> errors) implements Verdict {
        public Refused {
            errors = List.copyOf(errors);
        }
    }

    /** The cause and what settles it, without the value. */
    record FieldError(Column column, String message) {}
}
