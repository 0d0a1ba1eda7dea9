package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.chancery.intake.Batches.HEADER;
import static org.chancery.intake.Batches.row;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.assertj.core.api.ThrowableAssertAlternative;
import org.chancery.intake.Batches.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZipTest {
    private static final byte[] PORTRAIT = Silhouettes.get(0);
    private static final BatchFile.Options NONE = BatchFile.Options.NONE;

    @TempDir
    Path folder;

    private static byte[] csv(String portrait) {
        return (HEADER + row("A1", "Specimen", "1974-08-12").replace("p.jpg", portrait)).getBytes(UTF_8);
    }

    private static byte[] zip(Charset names, Object... namesAndContents) throws IOException {
        var entries = new LinkedHashMap<String, byte[]>();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            entries.put((String) namesAndContents[i], (byte[]) namesAndContents[i + 1]);
        }
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Outcome check(byte[] zip) throws IOException {
        try (BatchFile batch = BatchFile.unzip("upload", new ByteArrayInputStream(zip), NONE)) {
            return Batches.check(batch);
        }
    }

    private static ThrowableAssertAlternative<BatchFileException> refusal(byte[] zip) {
        return assertThatExceptionOfType(BatchFileException.class).isThrownBy(() -> check(zip));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,batch.csv,p.jpg,p.jpg",
        "UTF-8,Week 3/Export.CSV,Week 3/photos/p.jpg,photos\\p.jpg",
        "UTF-8,lists/holders.txt,photos/p.jpg,../photos/./p.jpg",
        "UTF-8,batch.csv,photos\\p.jpg,photos/p.jpg",
        "UTF-8,batch.csv,Mu\u0308ster.jpg,Müster.jpg",
        "IBM850,batch.csv,Müster.jpg,Müster.jpg",
        "ISO-8859-1,batch.csv,MÃ¼ster.jpg,Müster.jpg"
    })
    void aZipAsWindowsMacOsOrLinuxPacksItIsRead(Charset names, String table, String entry, String cell)
            throws IOException {
        byte[] none = new byte[0];
        Outcome outcome =
                check(zip(names, "empty/", none, entry, PORTRAIT, "__MACOSX/._" + table, none, table, csv(cell)));

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.files())
                .isEqualTo(new Batches(folder).check(csv("p.jpg"), NONE).files());
    }

    @Test
    void aCellInAZipNeverReachesAFileOutsideIt() throws IOException {
        Path outside = Files.write(folder.resolve("outside.jpg"), PORTRAIT);

        for (Path path : new Path[] {outside, Path.of("").toAbsolutePath().relativize(outside)}) {
            Outcome outcome = check(zip(UTF_8, "batch.csv", csv(path.toString())));

            assertThat(outcome.errors()).singleElement().asString().contains("row 2, portrait", "not found");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../Secret.jpg", "a/../../Secret.jpg", "..\\Secret.jpg", "/tmp/Secret.jpg", "C:\\Secret.jpg"})
    void anEntryThatEscapesItsFolderRefusesTheZip(String name) throws IOException {
        refusal(zip(UTF_8, "batch.csv", csv("p.jpg"), name, PORTRAIT))
                .withMessageContaining("entry 2 of the ZIP leads out")
                .withMessageNotContaining("Secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"batch.csv", "p.jpg"})
    void aZipThatUnpacksWithoutEndIsRefusedBeforeItsEnd(String name) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            for (int megabyte = 0; megabyte < 40; megabyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        // Were it read on, it would be found to be cut short.
        byte[] endless = Arrays.copyOf(bytes.toByteArray(), bytes.size() - 200);

        refusal(endless).withMessageContaining("over 100 times").matches(BatchFileException::isPastALimit);
    }

    @Test
    void whatIsUnclearIsRefusedWithItsCause() throws IOException {
        refusal(zip(UTF_8, "a.csv", csv("p.jpg"), "b.csv", csv("p.jpg"))).withMessageContaining("several CSV");
        refusal(zip(UTF_8, "p.jpg", PORTRAIT, "./p.jpg", PORTRAIT)).withMessageContaining("same name");
        refusal(zip(UTF_8, "holders.xlsx", PORTRAIT, "p.jpg", PORTRAIT)).withMessageContaining("Save As");
        refusal(zip(UTF_8)).withMessageContaining("no CSV file");
        refusal(csv("p.jpg")).withMessageContaining("not a ZIP");
        byte[] locked = zip(UTF_8, "batch.csv", csv("p.jpg"));
        locked[6] |= 1;
        refusal(locked).withMessageContaining("password");
    }

    @Test
    void aZipThatIsCutShortOrAlteredNeverGivesAnotherDocument() throws IOException {
        byte[] whole = zip(UTF_8, "batch.csv", csv("p.jpg"), "p.jpg", PORTRAIT);
        Outcome sound = check(whole);
        var random = new Random(9303);
        for (int cut = 0; cut < whole.length - 22; cut += cut < 250 || cut > whole.length - 200 ? 1 : 97) {
            refusal(Arrays.copyOf(whole, cut));
        }
        for (int round = 0; round < 300; round++) {
            byte[] altered = whole.clone();
            altered[random.nextInt(random.nextBoolean() ? 250 : whole.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                Outcome outcome = check(altered);
                assertThat(outcome.files())
                        .isSubsetOf(sound.files())
                        .hasSize(1 - outcome.errors().size());
            } catch (BatchFileException e) {
                assertThat(e).hasMessageStartingWith("upload: ");
            }
        }
    }

    @Test
    void aFolderIsPackedIntoAZipThatTheJdkReadsAndThatGivesTheSameRows() throws IOException {
        Path elsewhere = Files.write(folder.resolve("Secret.jpg"), Silhouettes.get(1));
        Path table = new Specimens("SP", 12, "UTO", Batches.TODAY).writeTo(folder.resolve("batch"));
        Files.writeString(
                table,
                Files.readString(table)
                        .replace("portraits/specimen-2.jpg", elsewhere.toString())
                        .replace("specimen-3.jpg", "absent.jpg"));
        Path packed = Files.write(folder.resolve("packed.zip"), packed(table.getParent()));

        Outcome before = Batches.check(table, NONE);
        Outcome after = Batches.check(packed, NONE);

        assertThat(after.files()).hasSize(10).isEqualTo(before.files());
        assertThat(after.places()).containsExactly("4 portrait", "9 portrait").isEqualTo(before.places());
        assertThat(packed(table)).isEqualTo(Files.readAllBytes(packed));
        try (var judge = new ZipFile(packed.toFile())) {
            assertThat(judge.stream().map(ZipEntry::getName)).hasSize(5).noneMatch(name -> name.contains("Secret"));
            assertThat(judge.getInputStream(judge.getEntry("batch.csv"))).hasBinaryContent(Files.readAllBytes(table));
            assertThat(judge.getInputStream(judge.stream().toList().getLast())).hasBinaryContent(Silhouettes.get(4));
        }
    }

    private static byte[] packed(Path batch) throws IOException {
        try (BatchFile file = BatchFile.open(batch, NONE);
                InputStream zip = file.packed()) {
            return zip.readAllBytes();
        }
    }

    @Test
    void everyOtherMethodOfPackingIsRefusedAlsoWhereItsDecoderIsAbsent() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            var entry = new ZipArchiveEntry("batch.csv");
            entry.setMethod(ZipArchiveEntry.STORED);
            entry.setSize(0);
            entry.setCrc(0);
            zip.putArchiveEntry(entry);
            zip.closeArchiveEntry();
        }
        byte[] file = bytes.toByteArray();

        // Zstandard is 20 and 93.
        for (int method = 10; method < 100; method++) {
            file[8] = (byte) method;
            assertThatExceptionOfType(BatchFileException.class)
                    .isThrownBy(
                            () -> BatchFile.unzip("batch.zip", new ByteArrayInputStream(file), BatchFile.Options.NONE))
                    .withMessageContaining(
                            method == ZipMethod.BZIP2.getCode() ? "damaged" : "pack it again with Deflate");
        }
    }
}
