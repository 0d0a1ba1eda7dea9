package org.chancery.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.mrz.Mrz;

/** Writes batch files beside a portrait, {@code p.jpg}, and checks them. */
record Batches(Path folder) {
    static final LocalDate TODAY = LocalDate.of(2027, 1, 15);
    static final DocumentChecker CHECKER = new DocumentChecker("UTO", TODAY);
    static final String HEADER =
            "document_number,surname,given_names,nationality,date_of_birth,sex,date_of_expiry,portrait\n";

    record Outcome(List<Mrz> documents, List<RowError> errors) {
        List<String> texts() {
            return documents.stream().map(Mrz::text).toList();
        }

        /** Such as {@code 3 sex}. */
        List<String> places() {
            return errors.stream().map(e -> e.row() + " " + e.column()).toList();
        }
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
        var documents = new ArrayList<Mrz>();
        List<RowError> errors = BatchFile.open(file, options).check(CHECKER, good -> documents.add(good.mrz()));
        return new Outcome(documents, errors);
    }
}
