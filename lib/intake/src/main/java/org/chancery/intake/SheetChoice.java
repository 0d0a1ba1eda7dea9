package org.chancery.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the one CSV file among those of a folder or a ZIP. */
final class SheetChoice<T> {
    private static final int MOST_KEPT = 100;
    private static final Pattern HIDDEN = Pattern.compile("(^|/)(__macosx/|\\.|~\\$)");
    private static final Pattern TEXT = Pattern.compile("\\.(csv|tsv|txt)$");
    private static final Pattern WORKBOOK =
            Pattern.compile("\\.(xls[xmb]?|ods|numbers|iwa)$|^xl/|^mimetype$|^\\[content_types]");

    private record Candidate<T>(String path, T file) {}

    private final List<Candidate<T>> tables = new ArrayList<>();
    private final List<Candidate<T>> texts = new ArrayList<>();
    private boolean workbook;

    /** Whether a file with this path, in slashes, could be the one. */
    boolean considers(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        if (HIDDEN.matcher(lower).find()) {
            return false;
        }
        workbook |= WORKBOOK.matcher(lower).find();
        return TEXT.matcher(lower).find();
    }

    void add(String path, T file) {
        var candidate = new Candidate<>(path.toLowerCase(Locale.ROOT), file);
        List<Candidate<T>> kind = candidate.path.endsWith(".txt") ? texts : tables;
        if (kind.size() < MOST_KEPT) {
            kind.add(candidate);
        }
    }

    /** Excel saves tab-separated UTF-16 as .txt, so such a file counts where there is no other. */
    T choose(String name) throws BatchFileException {
        if (tables.isEmpty() && workbook) {
            throw Encodings.workbook(name);
        }
        List<Candidate<T>> candidates = tables.isEmpty() ? texts : tables;
        if (candidates.isEmpty()) {
            throw new BatchFileException(name, "there is no CSV file in it");
        }
        List<Candidate<T>> chosen = candidates.size() == 1
                ? candidates
                : candidates.stream()
                        .filter(candidate -> ("/" + candidate.path).endsWith("/batch.csv"))
                        .toList();
        if (chosen.size() != 1) {
            throw new BatchFileException(name, "there are several CSV files in it; keep one, or name it batch.csv");
        }
        return chosen.getFirst().file;
    }
}
