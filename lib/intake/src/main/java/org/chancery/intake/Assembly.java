package org.chancery.intake;

import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG14;
import static org.chancery.icao.lds.ElementaryFile.DG2;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.lds.SecurityInfos;
import org.chancery.icao.lint.DocumentLint;
import org.chancery.icao.lint.Finding;

/** The steps that every document goes through, whoever made its data groups. */
record Assembly(Terms terms, Signers signers) {
    private static final Pattern CAN = Pattern.compile("[0-9]{6}");

    /** Adds what the access needs and the sender has not given, and then any missing EF.COM. */
    DocumentFiles completed(DocumentFiles files, FieldErrors errors) {
        DocumentFiles opened = errors.in(Column.DG14, () -> withAccess(files)).orElse(files);
        return opened.present().contains(COM) ? opened : Lds.withCom(opened, terms.lds());
    }

    private DocumentFiles withAccess(DocumentFiles files) {
        Optional<SecurityInfos> given = files.find(DG14)
                .map(dg14 -> MalformedException.within("DG14 is damaged", () -> SecurityInfos.ofDg14(dg14)));
        Optional<byte[]> cardAccess = files.find(CARD_ACCESS).or(() -> given.flatMap(SecurityInfos::cardAccess));
        if (!terms.access().hasPace()) {
            if (cardAccess.isPresent()) {
                throw new IllegalArgumentException(
                        "DG14 or EF.CardAccess offers PACE, which the chip will not have with --access bac");
            }
            return files;
        }
        if (cardAccess.isPresent()) {
            return files.with(CARD_ACCESS, cardAccess.get());
        }
        if (given.isPresent()) {
            throw new IllegalArgumentException(
                    "DG14 offers no PACE, and is never altered; add a PACEInfo to it, or give --access bac");
        }
        if (files.present().contains(COM)) {
            throw new IllegalArgumentException(
                    "PACE needs a DG14; send one, or leave EF.COM out so that both are made, or give --access bac");
        }
        return Lds.withPace(files);
    }

    Optional<String> can(String text, FieldErrors errors) {
        String can = Fields.capitals(text).replace(" ", "");
        if (can.isEmpty()) {
            return Optional.empty();
        }
        if (!CAN.matcher(can).matches()) {
            errors.add(Column.CAN, "a CAN has six digits; format the column as text, so that leading zeros stay");
        } else if (!terms.access().hasPace()) {
            errors.add(Column.CAN, "a CAN opens a chip only with PACE, and these chips will have BAC alone");
        }
        return Optional.of(can);
    }

    void lint(DocumentFiles files, LocalDate issued, FieldErrors errors) {
        DocumentLint.of(files, issued, terms.access()).stream()
                .filter(this::bars)
                .forEach(finding -> errors.add(null, text(finding)));
    }

    boolean bars(Finding finding) {
        return !(terms.specimens() && DocumentLint.concernsAccess(finding));
    }

    static String text(Finding finding) {
        return "%s [%s, %s]".formatted(finding.message(), finding.rule(), finding.citation());
    }

    /**
     * Holds the files, with the security objects that they will get, against the chip.
     *
     * @param portraitBytes empty where the sender made DG2
     */
    void fit(DocumentFiles files, String code, LdsVersion lds, OptionalInt portraitBytes, FieldErrors errors) {
        ChipCapacity chip = terms.chip();
        Map<ElementaryFile, Integer> sizes = files.sizes();
        sizes.putAll(signers.sizes(code, dataGroups(files), lds));
        if (chip.excess(sizes).isEmpty()) {
            return;
        }
        int face = sizes.getOrDefault(DG2, 0);
        int sent = portraitBytes.orElse(face);
        // With a portrait of one byte.
        sizes.put(DG2, face - sent + 1);
        Optional<ChipCapacity.Excess> regardless = chip.excess(sizes);
        if (regardless.isPresent()) {
            errors.add(
                    regardless.get().file().flatMap(Column::of).orElse(null),
                    "the chip %s cannot hold this document, however small its portrait: %s"
                            .formatted(chip.name(), regardless.get()));
            return;
        }
        errors.add(
                Column.PORTRAIT,
                String.format(
                        Locale.ROOT,
                        "%s has %,d bytes, and at most %,d fit on the chip %s beside the other files;"
                                + " send a smaller one, since a portrait is never altered",
                        portraitBytes.isPresent() ? "the portrait" : "DG2",
                        sent,
                        chip.roomFor(DG2, sizes) - (face - sent),
                        chip.name()));
    }

    private static Set<Integer> dataGroups(DocumentFiles files) {
        return files.present().stream()
                .flatMap(file -> file.dataGroupNumber().stream().boxed())
                .collect(Collectors.toSet());
    }
}
