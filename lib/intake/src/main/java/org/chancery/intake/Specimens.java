package org.chancery.intake;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Holders who plainly do not exist, for demonstrations, tests and benchmarks. Equal values give equal holders.
 *
 * @param prefix one to eight capitals and digits, which a serial number fills up to nine
 * @param today the documents expire five years after it
 */
public record Specimens(String prefix, int count, String nationality, LocalDate today) {
    private static final int NUMBER_LENGTH = 9;
    private static final int VALIDITY_YEARS = 5;
    private static final LocalDate FIRST_BIRTH = LocalDate.of(1950, 1, 1);
    private static final int BIRTH_DAYS = 25_000;

    private record Person(String surname, String givenNames, String sex) {}

    private static final List<Person> PEOPLE = List.of(
            new Person("Specimen", "Anna Maria", "F"),
            new Person("Spécimen", "François Noël", "M"),
            new Person("Müster-Specimen", "Jörg", "M"),
            new Person("Образец", "Юлия", "F"),
            new Person("O'Specimen", "Seán", "M"),
            new Person("Specimen", "", "X"),
            new Person("Espécimen de la Muestra y del Ejemplo", "María Begoña Inmaculada", "F"),
            new Person("Prøve Specimen", "Åse", "F"));

    public Specimens {
        if (!prefix.matches("[A-Z0-9]{1,8}")) {
            throw new IllegalArgumentException("the prefix of specimen numbers is one to eight capitals and digits");
        }
        int most = Math.powExact(10, NUMBER_LENGTH - prefix.length()) - 1;
        if (count < 1 || count > most) {
            throw new IllegalArgumentException("the number of specimen documents must be from 1 to " + most);
        }
    }

    public Stream<HolderFields> holders() {
        return IntStream.range(0, count).mapToObj(this::holder);
    }

    /** Writes {@code batch.csv} and {@code portraits/} into the folder, overwriting nothing, and returns the former. */
    public Path writeTo(Path folder) throws IOException {
        Path batch = folder.resolve("batch.csv");
        List<Path> portraits = IntStream.range(0, Math.min(count, Silhouettes.count()))
                .mapToObj(index -> folder.resolve(portraitName(index)))
                .toList();
        for (Path file : Stream.concat(Stream.of(batch), portraits.stream()).toList()) {
            if (Files.exists(file)) {
                throw new FileAlreadyExistsException(file.toString());
            }
        }
        Files.createDirectories(folder.resolve("portraits"));
        for (int index = 0; index < portraits.size(); index++) {
            Files.write(portraits.get(index), Silhouettes.get(index), StandardOpenOption.CREATE_NEW);
        }
        writeRows(batch);
        return batch;
    }

    private void writeRows(Path batch) throws IOException {
        try (var text = Files.newBufferedWriter(batch, StandardOpenOption.CREATE_NEW)) {
            text.write('\uFEFF'); // without the mark, Excel opens UTF-8 as a legacy encoding
            CSVFormat.RFC4180.printRecord(
                    text, Stream.of(Column.values()).filter(Column::isRequired).toArray());
            for (int index = 0; index < count; index++) {
                HolderFields holder = holder(index);
                String portrait = portraitName(index % Silhouettes.count());
                CSVFormat.RFC4180.printRecord(
                        text,
                        Stream.of(Column.values())
                                .filter(Column::isRequired)
                                .map(column -> column == Column.PORTRAIT ? portrait : holder.text(column))
                                .toArray());
            }
        }
    }

    private static String portraitName(int index) {
        return "portraits/specimen-" + (index + 1) + ".jpg";
    }

    private HolderFields holder(int index) {
        Person person = PEOPLE.get(index % PEOPLE.size());
        String serial = String.format(Locale.ROOT, "%09d", index + 1).substring(prefix.length());
        LocalDate birth = FIRST_BIRTH.plusDays((8_989 + index * 7_919L) % BIRTH_DAYS);
        return new HolderFields(
                Map.of(
                        Column.DOCUMENT_NUMBER, prefix + serial,
                        Column.SURNAME, person.surname(),
                        Column.GIVEN_NAMES, person.givenNames(),
                        Column.NATIONALITY, nationality,
                        Column.DATE_OF_BIRTH, birth.toString(),
                        Column.SEX, person.sex(),
                        Column.DATE_OF_EXPIRY, today.plusYears(VALIDITY_YEARS).toString()),
                Map.of(Column.PORTRAIT, Silhouettes.get(index % Silhouettes.count())));
    }
}
