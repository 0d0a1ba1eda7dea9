package org.chancery.service.encoding;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The wish to make a document again.
 *
 * @param document its id or its number
 * @param documentCode needed where documents of two codes have that number
 * @param newCan for a booklet that comes with its CAN printed, as with its number
 * @param hashes for a document that was signed from hashes: those that change, by data group number
 * @param chipDestroyed for such a document: the caller's word that no chip holds it
 */
public record RemakeRequest(
        @NotBlank @Size(max = 40) String document,
        @Size(max = 2) @Nullable String documentCode,
        @Size(max = 40) @Nullable String newNumber,

        @Pattern(regexp = "[0-9]{6}", message = "must be six digits") @Nullable
        String newCan,

        @Size(max = 16) @Nullable Map<String, byte @NotNull []> hashes,
        @Nullable Boolean chipDestroyed,
        @Size(max = 500) @Nullable String reason) {

    /** What tells a repeat from another request. A stored digest would give six digits away. */
    public RemakeRequest withoutCan() {
        return new RemakeRequest(document, documentCode, newNumber, null, hashes, chipDestroyed, reason);
    }

    @Override
    public String toString() {
        return "RemakeRequest[" + document + "]";
    }
}
