package org.chancery.service.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "\u00A0=1", "\uFF1D1"})
    void textThatASpreadsheetWouldComputeStaysText(String text) throws IOException {
        assertThat(export(text)).isEqualTo("\"'" + text + "\"\r\n");
    }

    @Test
    void quotesCommasAndNumbersSurvive() throws IOException {
        assertThat(export("say \"a,b\"", -3, "a=b")).isEqualTo("\"say \"\"a,b\"\"\",-3,\"a=b\"\r\n");
    }

    private static String export(Object... cells) throws IOException {
        var out = new ByteArrayOutputStream();
        Csv.download("x.csv", List.of("x"), Stream.of(List.of(cells))).body().writeTo(out);
        return out.toString(StandardCharsets.UTF_8).substring("\uFEFF\"x\"\r\n".length());
    }
}
