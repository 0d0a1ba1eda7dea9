package org.chancery.service.signserver;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.keys.Digest;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** A worker as an administrator describes it. What is left out is as in SignServer. */
public record WorkerRequest(
        @Name String facility,

        @NotNull
        @Pattern(
                regexp = Workers.NAME,
                message = "must be 1 to 100 letters, digits, spaces, dots, hyphens or underscores")
        String name,

        @Min(1) @Nullable Integer number,
        @Nullable String digest,
        @Nullable Boolean hashesDataGroups,
        @Nullable String ldsVersion,
        @Nullable String unicodeVersion,
        @Nullable String documentCode) {

    Worker settle(UUID id) {
        Digest named = Digest.named(Objects.requireNonNullElse(digest, "SHA-256"))
                .filter(found -> found != Digest.SHA_1)
                .orElseThrow(() -> Problem.invalid("digest", "must be SHA-224, SHA-256, SHA-384 or SHA-512"));
        LdsVersion lds = ldsVersion == null
                ? LdsVersion.V1_7
                : Problem.inField("ldsVersion", () -> LdsVersion.named(ldsVersion));
        if (unicodeVersion != null) {
            Problem.inField("unicodeVersion", () -> lds.withUnicode(unicodeVersion));
        }
        DocumentCode code = documentCode == null
                ? DocumentCode.ORDINARY_PASSPORT
                : Problem.inField("documentCode", () -> new DocumentCode(documentCode));
        return new Worker(
                id,
                facility,
                name,
                number,
                named.toString(),
                Objects.requireNonNullElse(hashesDataGroups, false),
                lds.lds(),
                unicodeVersion,
                code.value());
    }
}
