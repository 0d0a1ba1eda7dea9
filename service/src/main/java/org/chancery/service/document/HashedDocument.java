package org.chancery.service.document;

import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.signer.Shift;
import org.jspecify.annotations.Nullable;

/** A document as a caller sends it who keeps the personal data to itself. The hashes go by data group number. */
public record HashedDocument(
        @Nullable String documentNumber,
        @Nullable String documentCode,
        @Nullable LocalDate dateOfExpiry,
        @NotNull String digest,
        @NotNull Map<String, byte @NotNull []> hashes,
        @Nullable String ldsVersion,
        @Nullable String unicodeVersion) {

    private static final Pattern NUMBER = Pattern.compile("[A-Z0-9][A-Z0-9<]{0,22}");
    private static final Pattern PADDING = Pattern.compile("<+$");
    private static final Pattern DATA_GROUP = Pattern.compile("[1-9]|1[0-6]");

    /** Checks every field, and throws a {@link Problem} that names the one at fault. */
    public Document toDocument(UUID id, LocalDate today, Shift shift) {
        DocumentCode code = documentCode == null
                ? DocumentCode.ORDINARY_PASSPORT
                : Problem.inField("documentCode", () -> new DocumentCode(documentCode));
        if (dateOfExpiry != null && !dateOfExpiry.isAfter(today)) {
            throw Problem.invalid("dateOfExpiry", "must be in the future");
        }
        var document = new Document(
                id,
                number(),
                code.value(),
                dateOfExpiry,
                new Hashes(hashFunction(), byDataGroup()),
                lds(),
                shift.mode(code.value()));
        Problem.inField("hashes", document::dataGroupHashes);
        Problem.inField("documentCode", () -> {
            code.checkDates(today, Objects.requireNonNullElse(dateOfExpiry, today));
            return code;
        });
        return document;
    }

    /** Without the fillers that pad it in the MRZ, so that one number has one spelling. */
    private @Nullable String number() {
        if (documentNumber == null) {
            return null;
        }
        if (!NUMBER.matcher(documentNumber).matches()) {
            throw Problem.invalid("documentNumber", "must be as in the MRZ: up to 23 capitals, digits and fillers (<)");
        }
        return PADDING.matcher(documentNumber).replaceFirst("");
    }

    private LdsVersion lds() {
        LdsVersion named = ldsVersion == null
                ? LdsVersion.V1_8
                : Problem.inField("ldsVersion", () -> LdsVersion.named(ldsVersion));
        return unicodeVersion == null
                ? named
                : Problem.inField("unicodeVersion", () -> named.withUnicode(unicodeVersion));
    }

    private Digest hashFunction() {
        return Digest.named(digest)
                .filter(named -> named != Digest.SHA_1)
                .orElseThrow(() -> Problem.invalid("digest", "must be SHA-224, SHA-256, SHA-384 or SHA-512"));
    }

    private SortedMap<Integer, byte[]> byDataGroup() {
        var byNumber = new TreeMap<Integer, byte[]>();
        hashes.forEach((name, hash) -> {
            if (!DATA_GROUP.matcher(name).matches()) {
                throw Problem.invalid("hashes", "its names must be data group numbers, from 1 to 16");
            }
            byNumber.put(Integer.valueOf(name), hash);
        });
        return byNumber;
    }
}
