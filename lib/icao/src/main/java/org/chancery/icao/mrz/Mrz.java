package org.chancery.icao.mrz;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A machine readable zone: built strictly, read tolerantly. Fields are returned without the fillers that pad them. */
public final class Mrz {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuMMdd", Locale.ROOT);

    private final MrzFormat format;
    private final Layout layout;
    private final String text;

    private Mrz(MrzFormat format, String text) {
        this.format = format;
        this.layout = Layout.of(format);
        this.text = text;
    }

    public static Mrz of(MrzFields fields) {
        MrzFormat format = fields.format();
        Layout layout = Layout.of(format);
        var zone = new StringBuilder("<".repeat(format.length()));
        Layout.CODE.put(zone, fields.documentCode().value());
        Layout.STATE.put(zone, fields.issuingState());
        layout.name().put(zone, fields.name().fitted(layout.name().width()));
        layout.nationality().put(zone, fields.nationality());
        layout.birth().putWithDigit(zone, fields.birth().mrz());
        layout.sex().put(zone, fields.sex().mrz());
        layout.expiry().putWithDigit(zone, DATE.format(fields.expiry()));

        String number = fields.documentNumber();
        String overflow = format.overflow(number);
        if (overflow.isEmpty()) {
            layout.number().putWithDigit(zone, number);
        } else {
            layout.number().put(zone, number.substring(0, layout.number().width()));
        }
        if (format == MrzFormat.TD3) {
            layout.optional().putWithDigit(zone, fields.optionalData());
        } else {
            layout.optional().put(zone, overflow + fields.optionalData());
        }
        zone.setCharAt(layout.compositePosition(), layout.compositeDigit(zone));
        return new Mrz(format, zone.toString());
    }

    /**
     * Reads the lines, joined or apart. Unknown codes, impossible dates and wrong check digits are kept as they are.
     *
     * @throws IllegalArgumentException unless it is printable ASCII with the length of a format
     */
    public static Mrz parse(String lines) {
        String text = lines.replace("\r", "").replace("\n", "");
        if (!text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            throw new IllegalArgumentException("the MRZ has characters that are not printable ASCII");
        }
        return Arrays.stream(MrzFormat.values())
                .filter(format -> format.length() == text.length())
                .map(format -> new Mrz(format, text))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("an MRZ has 90, 72 or 88 characters, not " + text.length()));
    }

    /** The same zone under another number, with the check digits that follow from it. */
    public Mrz withDocumentNumber(String number) {
        format.checkDocumentNumber(number);
        var zone = new StringBuilder(text);
        String overflow = format.overflow(number);
        if (overflow.isEmpty()) {
            layout.number().putWithDigit(zone, number);
        } else {
            layout.number().put(zone, number.substring(0, layout.number().width()));
            zone.setCharAt(layout.number().end(), '<');
        }
        if (format != MrzFormat.TD3) {
            String field = layout.optional().valueIn(text);
            String data = overflow().isEmpty()
                    ? field
                    : field.substring(Math.min(field.length(), overflow().length() + 1));
            if (overflow.length() + data.length() > layout.optional().width()) {
                throw new IllegalArgumentException("the document number leaves no room for the optional data");
            }
            layout.optional().put(zone, overflow + data);
        }
        zone.setCharAt(layout.compositePosition(), layout.compositeDigit(zone));
        return new Mrz(format, zone.toString());
    }

    public MrzFormat format() {
        return format;
    }

    /** The lines joined, as DG1 holds them. */
    public String text() {
        return text;
    }

    public List<String> lines() {
        int width = format.width();
        return IntStream.range(0, text.length() / width)
                .mapToObj(line -> new Span(line * width, width).in(text))
                .toList();
    }

    public String documentCode() {
        return Layout.CODE.valueIn(text);
    }

    public String issuingState() {
        return Layout.STATE.valueIn(text);
    }

    /** The whole number, also where it goes on in the optional data. */
    public String documentNumber() {
        String overflow = overflow();
        return overflow.isEmpty()
                ? layout.number().valueIn(text)
                : layout.number().in(text) + overflow.substring(0, overflow.length() - 1);
    }

    /** The surname, with spaces between its parts. */
    public String primaryIdentifier() {
        return identifiers()[0].replace('<', ' ');
    }

    /** The given names, with spaces between them; empty for a holder with a single name. */
    public String secondaryIdentifier() {
        String[] identifiers = identifiers();
        return identifiers.length < 2 ? "" : identifiers[1].replace('<', ' ').strip();
    }

    public String nationality() {
        return layout.nationality().valueIn(text);
    }

    /** YYMMDD, with fillers for unknown parts, as it enters the PACE and BAC keys. */
    public String dateOfBirth() {
        return layout.birth().in(text);
    }

    public Sex sex() {
        return Sex.read(layout.sex().in(text));
    }

    /** YYMMDD. */
    public String dateOfExpiry() {
        return layout.expiry().in(text);
    }

    /** The date of expiry, in the hundred years from 2000. Empty if the calendar has no such day. */
    public Optional<LocalDate> expiry() {
        try {
            return Optional.of(LocalDate.parse(dateOfExpiry(), DATE.withResolverStyle(ResolverStyle.STRICT)));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** The password from which the PACE and BAC keys are derived (Doc 9303 Part 11, 4.3.2 and 9.7). */
    public String mrzInformation() {
        String number = overflow().isEmpty() ? layout.number().in(text) : documentNumber();
        return CheckDigit.appendedTo(number)
                + CheckDigit.appendedTo(dateOfBirth())
                + CheckDigit.appendedTo(dateOfExpiry());
    }

    public boolean hasOnlyMrzCharacters() {
        return text.chars().allMatch(c -> c == '<' || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'));
    }

    public boolean hasRightCheckDigits() {
        String overflow = overflow();
        boolean number = overflow.isEmpty()
                ? isChecked(layout.number())
                : overflow.charAt(overflow.length() - 1) == CheckDigit.of(documentNumber());
        Span optional = layout.optional();
        boolean unusedAndUnchecked = optional.valueIn(text).isEmpty() && optional.digitIn(text) == '<';
        return number
                && isChecked(layout.birth())
                && isChecked(layout.expiry())
                && (format != MrzFormat.TD3 || unusedAndUnchecked || isChecked(optional))
                && text.charAt(layout.compositePosition()) == layout.compositeDigit(text);
    }

    private boolean isChecked(Span field) {
        return field.digitIn(text) == CheckDigit.of(field.in(text));
    }

    private String[] identifiers() {
        return layout.name().valueIn(text).split("<<", 2);
    }

    /** The rest of a long document number, and its check digit. */
    private String overflow() {
        if (format == MrzFormat.TD3 || layout.number().digitIn(text) != '<') {
            return "";
        }
        return layout.optional().in(text).split("<", 2)[0];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mrz mrz && text.equals(mrz.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return "Mrz[" + format + ", withheld]";
    }
}
