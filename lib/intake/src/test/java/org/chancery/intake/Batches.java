package org.chancery.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.mrz.Mrz;

/** Writes batch files beside a portrait, {@code p.jpg}, and checks them. */
record Batches(Path folder) {
    static final LocalDate TODAY = LocalDate.of(2027, 1, 15);
    static final DocumentChecker CHECKER = checker(Terms.of("UTO", TODAY));
    static final String HEADER =
            "document_number,surname,given_names,nationality,date_of_birth,sex,date_of_expiry,portrait\n";

    record Outcome(List<CheckedDocument> checked, List<RowError> errors) {
        List<Mrz> documents() {
            return checked.stream().map(CheckedDocument::mrz).toList();
        }

        List<DocumentFiles> files() {
            return checked.stream().map(CheckedDocument::files).toList();
        }

        List<String> texts() {
            return documents().stream().map(Mrz::text).toList();
        }

        /** Such as {@code 3 sex}. */
        List<String> places() {
            return errors.stream().map(e -> e.row() + " " + e.column()).toList();
        }
    }

    static DocumentChecker checker(Terms terms) {
        return new DocumentChecker(terms, Signers.assuming(2000));
    }

    /** The standard's specimen, with changes. */
    static HolderFields holder(Map<Column, String> changes) {
        return holder(changes, Map.of());
    }

    static HolderFields holder(Map<Column, String> changes, Map<Column, byte[]> otherFiles) {
        var texts = new EnumMap<>(Map.of(
                Column.DOCUMENT_NUMBER, "L898902C3",
                Column.SURNAME, "Eriksson",
                Column.GIVEN_NAMES, "Anna Maria",
                Column.NATIONALITY, "UTO",
                Column.DATE_OF_BIRTH, "1974-08-12",
                Column.SEX, "F",
                Column.DATE_OF_EXPIRY, "2034-04-15",
                Column.PERSONAL_NUMBER, "ZE184226B"));
        texts.putAll(changes);
        var files = new EnumMap<>(Map.of(Column.PORTRAIT, Silhouettes.get(0)));
        files.putAll(otherFiles);
        return new HolderFields(texts, files);
    }

    static String row(String number, String surname, String birth) {
        return "%s,%s,Anna,UTO,\"%s\",F,2034-04-15,p.jpg\n".formatted(number, surname, birth);
    }

    Outcome check(String text) throws IOException {
        return check(text.getBytes(StandardCharsets.UTF_8), BatchFile.Options.NONE);
    }

    Outcome check(byte[] content, BatchFile.Options options) throws IOException {
        Files.write(folder.resolve("p.jpg"), Silhouettes.get(0));
        Path file = Files.write(folder.resolve("batch.csv"), content);
        return check(file, options);
    }

    static Outcome check(Path file, BatchFile.Options options) throws IOException {
        try (BatchFile batch = BatchFile.open(file, options)) {
            return check(batch);
        }
    }

    static Outcome check(BatchFile batch) throws IOException {
        var documents = new ArrayList<CheckedDocument>();
        var errors = new ArrayList<RowError>();
        batch.check(CHECKER, row -> {
            errors.addAll(row.errors());
            if (row.verdict() instanceof CheckedDocument good) {
                documents.add(good);
            }
        });
        return new Outcome(documents, errors);
    }
}
