package org.chancery.intake;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link DocumentChecker} makes of a holder's record, or of ready-made data groups. */
public sealed interface Verdict permits CheckedDocument, Verdict.Refused {
    /**
     * Every error in the record.
     *
     * @param identity where that much could be read, so that a number issued before is reported with the rest
     */
    record Refused(List<FieldError> errors, Optional<Identity> identity) implements Verdict {
        public Refused {
            errors = List.copyOf(errors);
        }
    }

    /**
     * The cause and what settles it, without the value.
     *
     * @param column null where the document as a whole is at fault
     */
    record FieldError(@Nullable Column column, String message) {}

    /** What a document is known by within its state. */
    record Identity(String code, String number) {}
}
