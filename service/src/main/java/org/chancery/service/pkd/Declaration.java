package org.chancery.service.pkd;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.chancery.icao.deviation.AffectedDocuments;
import org.chancery.icao.deviation.Description;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.deviation.DsReference;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Wishes;
import org.jspecify.annotations.Nullable;

/**
 * A deviation, as officers state it. It covers the documents that meet every selector that is given.
 *
 * @param signer the SHA-256 fingerprint of a DS certificate
 * @param part the field or file at fault, for the types that name one
 */
public record Declaration(
        @NotNull DeviationType type,
        @Nullable String part,

        @Pattern(
                regexp = "[A-Za-z0-9 '()+,./:=?-]{1,200}",
                message = "must be 1 to 200 of A-Z, a-z, digits, spaces and '()+,-./:=?")
        @Nullable
        String text,

        @Pattern(regexp = "[0-9a-fA-F]{64}", message = "must be a SHA-256 fingerprint") @Nullable
        String signer,

        @Pattern(regexp = Wishes.DOCUMENT_TYPE, message = "must be one or two capitals, such as P or PP") @Nullable
        String documentCode,

        @Nullable LocalDate firstIssued,
        @Nullable LocalDate lastIssued,

        @Size(min = 1, max = 100_000) @Nullable
        List<
                        @NotNull
                        @Pattern(regexp = "[A-Z0-9]{1,23}", message = "must be capitals and digits, as in the MRZ")
                        String>
                numbers) {

    /** Throws a {@link Problem} that names the field at fault. */
    Deviation toDeviation(Function<String, Optional<Certificate>> ownSigners) {
        if (signer == null && firstIssued == null && lastIssued == null && numbers == null) {
            throw Problem.invalid(
                    "signer", "give a DS, dates of issue or document numbers, or the deviation covers every document");
        }
        if (part == null && type.namesAPart()) {
            throw Problem.invalid("part", "a deviation of the type " + type + " names the field or file at fault");
        }
        Optional<DsReference> ds = Optional.ofNullable(signer)
                .map(fingerprint -> ownSigners
                        .apply(fingerprint.toLowerCase(Locale.ROOT))
                        .orElseThrow(() -> Problem.invalid(
                                "signer", "the PKD holds no Document Signer of this state with that fingerprint")))
                .map(DsReference::to);
        var documents = new AffectedDocuments(
                Optional.ofNullable(documentCode),
                ds,
                issued(),
                Optional.ofNullable(numbers).map(Set::copyOf));
        return new Deviation(documents, List.of(Problem.inField("part", () -> Description.of(type, part, text))));
    }

    /** Whole days, in UTC. */
    private Optional<Interval> issued() {
        if (firstIssued == null && lastIssued == null) {
            return Optional.empty();
        }
        if (firstIssued == null || lastIssued == null || lastIssued.isBefore(firstIssued)) {
            throw Problem.invalid("lastIssued", "give both the first and the last day of issue, in that order");
        }
        return Optional.of(new Interval(
                firstIssued.atStartOfDay().toInstant(ZoneOffset.UTC),
                lastIssued.atTime(LocalTime.MAX).toInstant(ZoneOffset.UTC)));
    }

    /** Without the document numbers. */
    @Override
    public String toString() {
        return "a deviation of the type " + type;
    }
}
