package org.chancery.cli.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.chancery.cli.Cli;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class BatchCheckTest {
    @TempDir
    Path folder;

    private Path batch;

    @BeforeEach
    void writeSpecimens() {
        batch = Path.of(Cli.run("batch", "specimens", folder, "--documents", 3)
                .succeeded()
                .strip());
    }

    @Test
    void aGoodBatchShowsEachMrzForTheState() {
        Result result = Cli.run("batch", "check", batch, "--state", "D", "--json");
        JsonNode report = Cli.json(result);

        assertThat(result.status()).isZero();
        assertThat(report.get("errors")).isEmpty();
        assertThat(report.get("documents")).hasSize(3);
        assertThat(report.at("/documents/0/mrz/0").asString()).startsWith("PPD<<SPECIMEN<<ANNA<MARIA<");
        assertThat(Cli.run("batch", "check", batch).out()).contains("PPUTOSPECIMEN", "3 good documents, 0 errors");
    }

    @Test
    void aBadRowIsNamedAndFailsTheCheck() throws IOException {
        Files.writeString(batch, Files.readString(batch).replace(",F,", ",?,"));
        Result result = Cli.run("batch", "check", batch, "--json");
        JsonNode error = Cli.json(result).at("/errors/0");

        assertThat(result.status()).isEqualTo(1);
        assertThat(error.get("row").asInt()).isEqualTo(2);
        assertThat(error.get("column").asString()).isEqualTo("sex");
        assertThat(error.get("message").asString()).contains("F, M");
    }

    @Test
    void theOptionsSettleWhatTheFileCannot() throws IOException {
        String text = Files.readString(batch).substring(1).replace("1974-08-12", "12/08/1974");
        Files.writeString(batch, text.replace("Anna", "Jiří"), Charset.forName("windows-1250"));

        assertThat(Cli.run("batch", "check", batch).err()).contains("--encoding");
        assertThat(Cli.run("batch", "check", batch, "--encoding", "cp1250").out())
                .contains("--date-order");
        assertThat(Cli.run("batch", "check", batch, "--encoding", "cp1250", "--date-order", "dmy")
                        .succeeded())
                .contains("<<JIRI<", "UTO740812");
    }

    @Test
    void errorsAreSavedAsCsvButNeverOverTheBatch() throws IOException {
        Files.writeString(batch, Files.readString(batch).replace(",F,", ",?,"));
        Path errors = folder.resolve("errors.csv");

        for (int run = 0; run < 2; run++) {
            assertThat(Cli.run("batch", "check", folder, "--errors", errors).status())
                    .isEqualTo(1);
        }

        assertThat(Files.readAllLines(errors)).hasSize(2).last().asString().startsWith("2,sex,\"the sex must be");
        assertThat(Cli.run("batch", "check", batch, "--errors", batch).err()).contains("not a list of errors");
        assertThat(batch).content(StandardCharsets.UTF_8).contains("SP0000001");
    }

    @Test
    void theChipAndTheDayAreHeldAgainstTheBatch() {
        assertThat(Cli.run("batch", "check", batch, "--chip", "generic,capacity=5000")
                        .out())
                .contains("row 2, portrait: the portrait has", "fit on the chip generic");
        assertThat(Cli.run("batch", "check", batch, "--chip", "jmrtd-applet", "--on", "2027-01-01")
                        .err())
                .contains("dated.pace");
    }

    @Test
    void aColumnThatIsNotReadIsNoted() throws IOException {
        Files.writeString(batch, Files.readString(batch).replaceFirst("portrait", "portrait,Office"));

        assertThat(Cli.run("batch", "check", batch).err()).contains("Columns not read: Office");
    }

    @ParameterizedTest
    @CsvSource({
        "absent.csv,--state=UTO,no such file",
        "portraits,--state=UTO,no CSV file",
        "portraits/specimen-1.jpg,--state=UTO,not a text file",
        "batch.csv,--state=Utopia,MRZ code",
        "batch.csv,--encoding=western,not an encoding"
    })
    void whatCannotBeReadGetsOneMessage(String file, String option, String cause) {
        Result result = Cli.run("batch", "check", folder.resolve(file), option, "--json");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
    }
}
