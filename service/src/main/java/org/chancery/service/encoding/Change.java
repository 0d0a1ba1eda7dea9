package org.chancery.service.encoding;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * How a replacement differs from its document.
 *
 * @param number the replacement's, whether it is new or not
 * @param hashes the replacement's, for a document that was signed from hashes
 */
record Change(Document document, @Nullable String number, SortedMap<Integer, byte[]> hashes) {
    private static final int DG1 = 1;
    private static final int DG2 = 2;

    static Change ofHolder(Document document, RemakeRequest request) {
        if (request.hashes() != null) {
            throw Problem.invalid("hashes", "are not taken for a document whose data groups the service holds");
        }
        var change = new Change(
                document, number(document, request), document.hashes().byDataGroup());
        if (request.newCan() != null && !change.isRenumbered()) {
            throw Problem.invalid("newCan", "comes only with a new number");
        }
        return change;
    }

    /** The service cannot see into DG1, but it can see that DG1 changes with the number, and only with it. */
    static Change ofHashes(Document document, RemakeRequest request) {
        if (!Boolean.TRUE.equals(request.chipDestroyed())) {
            throw Problem.invalid(
                    "chipDestroyed",
                    "must be true (--chip-destroyed): this document's chips are written elsewhere, so only your word"
                            + " says that none holds it");
        }
        if (request.newCan() != null) {
            throw Problem.invalid("newCan", "is not taken for a document whose chip is written elsewhere");
        }
        var change = new Change(document, number(document, request), hashes(document, request));
        if (change.isRenumbered() && !change.alters(DG1)) {
            throw Problem.invalid("hashes", "must give the hash of the new DG1, which holds the new number");
        }
        if (!change.isRenumbered() && document.number() != null && (change.alters(DG1) || change.alters(DG2))) {
            throw Problem.invalid("newNumber", "is needed, since DG1 or DG2 changes");
        }
        return change;
    }

    boolean isNone() {
        return !isRenumbered() && hashes.keySet().stream().noneMatch(this::alters);
    }

    /** Only DG1 holds the number. The chip's access keys are derived from it when the chip is written. */
    DocumentFiles applyTo(DocumentFiles files) {
        if (number == null || !isRenumbered()) {
            return files;
        }
        Mrz mrz = Lds.mrz(files.get(ElementaryFile.DG1));
        return files.with(
                ElementaryFile.DG1, Problem.inField("newNumber", () -> Lds.dg1(mrz.withDocumentNumber(number))));
    }

    private boolean isRenumbered() {
        return !Objects.equals(number, document.number());
    }

    private boolean alters(int dataGroup) {
        return !Arrays.equals(
                hashes.get(dataGroup), document.hashes().byDataGroup().get(dataGroup));
    }

    private static @Nullable String number(Document document, RemakeRequest request) {
        if (request.newNumber() == null) {
            return document.number();
        }
        String number = request.newNumber().strip().toUpperCase(Locale.ROOT);
        if (!number.matches("[A-Z0-9][A-Z0-9<]{0,22}")) {
            throw Problem.invalid("newNumber", "must be as in the MRZ: up to 23 letters, digits and fillers (<)");
        }
        return number.replaceFirst("<+$", "");
    }

    private static SortedMap<Integer, byte[]> hashes(Document document, RemakeRequest request) {
        var hashes = new TreeMap<>(document.hashes().byDataGroup());
        Digest digest = document.hashes().digest();
        Map<String, byte[]> given = request.hashes() == null ? Map.of() : request.hashes();
        given.forEach((name, hash) -> {
            if (!name.matches("[1-9]|1[0-6]") || !hashes.containsKey(Integer.valueOf(name))) {
                throw Problem.invalid("hashes", "its names must be data groups of the document: " + hashes.keySet());
            }
            if (hash.length != digest.length()) {
                throw Problem.invalid(
                        "hashes", "the hash of DG%s must be %s, as the others are".formatted(name, digest));
            }
            hashes.put(Integer.valueOf(name), hash);
        });
        return hashes;
    }
}
