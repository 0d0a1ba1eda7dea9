package org.chancery.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.chancery.icao.asn1.internal.Der;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest {
    @ParameterizedTest
    @CsvSource({
        "30f528 0500 f529, 30020500",
        "30f528 31f528 0500, 300431020500",
        "0500 f54e3002, 30083006300430020500",
        "0500 f5493001, 308005000000",
        "30f528 0500 f55201 f529 01, 30040500050001",
        "3005 f53d f500 f529 f5, 3005f5f500f5"
    })
    void ordersGiveLengthsLevelsAndMembers(String outline, String expected) {
        assertThat(Outline.expand(HexFormat.of().parseHex(outline.replace(" ", ""))))
                .asHexString()
                .isEqualToIgnoringCase(expected);
    }

    @Test
    void aByteAddedInsideAStringMendsEveryLengthAroundIt() {
        String outline = HexFormat.of().formatHex(Outline.of(Der.sequence(Der.octets(Der.integer(7)))));

        assertThat(Outline.expand(HexFormat.of().parseHex(outline.replace("07", "0700"))))
                .isEqualTo(Der.sequence(Der.octets(Der.integer(0x700))));
    }

    @Test
    void noOutlineFillsTheHeapByItself() {
        byte[] outline = HexFormat.of()
                .parseHex("0500" + "f552ff f54e30ff f54930ff".replace(" ", "").repeat(50));

        assertThat(Outline.expand(outline).length).isBetween(100_000, 300_000);
    }
}
