package org.chancery.agent.hotfolder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultReaderTest {
    private static final JobId JOB = JobId.of(new UUID(1, 2), DocumentFiles.empty());
    private static final String GOOD =
            "{'job':'JOB','outcome':'encoded','serial':7,'extra':[1],'readBack':{'DG1.bin':'YQ\\r\\nA='}}";

    @Test
    void aResultIsReadWithAByteOrderMarkFoldedBase64AndFieldsOfItsOwn() {
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.DG1, new byte[] {0x61, 0});

        assertThat(ResultReader.read(JOB, bytes("\uFEFF" + GOOD)))
                .isEqualTo(new ResultFile.Encoded("7", Optional.of(files)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[ERIKSSON",
                "{'job':'ERIKSSON','outcome':'encoded'}",
                "{'job':'JOB'}",
                "{'job':'JOB','outcome':'failed','outcome':'encoded'}",
                "{'job':'JOB','outcome':'encoded'}{'job':'JOB','outcome':'failed'}",
                "{'job':'JOB','outcome':'encoded','readBack':true}",
                "{'job':'JOB','outcome':'encoded','readBack':{'ERIKSSON':'YQA='}}",
                "{'job':'JOB','outcome':'encoded','readBack':{'DG1.bin':'ERIKSSON?'}}",
                "{'job':'JOB','outcome':'encoded','readBack':{'DG1.bin':null}}",
            })
    void whatIsNotInTheFormatIsNeverTakenForAChipAndIsNotQuoted(String text) {
        assertThat(ResultReader.read(JOB, bytes(text)))
                .isInstanceOf(ResultFile.Unreadable.class)
                .asString()
                .doesNotContain("ERIKSSON");
    }

    @Test
    void noPartOfAResultIsAResultAndNoDamageThrows() {
        byte[] whole = bytes(GOOD);
        var random = new Random(5);
        for (int length = 0; length < whole.length; length++) {
            assertThat(ResultReader.read(JOB, Arrays.copyOf(whole, length))).isInstanceOf(ResultFile.Unreadable.class);
            for (int round = 0; round < 10; round++) {
                byte[] damaged = whole.clone();
                damaged[length] = (byte) random.nextInt();
                assertThat(ResultReader.read(JOB, damaged)).isNotInstanceOf(ResultFile.Failed.class);
            }
        }
    }

    private static byte[] bytes(String text) {
        return text.replace('\'', '"').replace("JOB", JOB.toString()).getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void aResultWithMillionsOfValuesIsUnreadableBeforeItFillsTheHeap() {
        String flood = "{'job':'JOB','outcome':'encoded','extra':[" + "{},".repeat(1_000_000) + "1]}";

        assertThat(ResultReader.read(JOB, bytes(flood)))
                .isInstanceOf(ResultFile.Unreadable.class)
                .asString()
                .contains("too many values");
    }
}
