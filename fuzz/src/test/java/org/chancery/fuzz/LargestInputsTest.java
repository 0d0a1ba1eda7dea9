package org.chancery.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.inspect.Inspection;
import org.chancery.icao.lint.FileLint;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is too large for a fuzzer to grow: files at the limits, shaped to cost the most. This module's heap is 512 MB. */
@Tag("slow")
class LargestInputsTest {
    private static final int LARGEST = (32 << 20) - (64 << 10);
    private static final int SEQUENCE = 0x30;
    private static final int SET = 0x31;
    private static final byte[] EMPTY = Der.sequence();

    private static Workshop workshop;
    private static Utopia utopia;

    @BeforeAll
    static void issue(@TempDir Path folder) throws IOException {
        workshop = new Workshop(folder, folder.resolve("no public data"));
        utopia = new Utopia(workshop);
    }

    @Test
    void aCrlOf300000EntriesIsExplainedAndLinted() throws IOException {
        byte[] crl = edit(
                utopia.file("classical.crl"),
                one -> {
                    byte[] date = Element.of(one).only().children().getLast().encoded();
                    BigInteger first = BigInteger.ONE.shiftLeft(150);
                    return Der.sequence(IntStream.range(0, 300_000)
                            .mapToObj(index -> Der.sequence(Der.integer(first.add(BigInteger.valueOf(index))), date))
                            .toList());
                },
                0,
                5);

        assertThat(inspect(crl).facts()).contains(new Inspection.Fact("entries", 300_000));
        assertThat(FileLint.of(crl).findings()).isEmpty();
    }

    @Test
    void aMasterListOf32MegabytesIsExplainedAndLinted() throws IOException {
        byte[] member = utopia.file("post-quantum-root.cer");
        int count = LARGEST / member.length;
        byte[] list = edit(utopia.file("post-quantum.ml"), _ -> many(SET, count, member), 1, 0, 2, 1, 0, 0, 1);

        assertThat(inspect(list).facts()).contains(new Inspection.Fact("certificates", count));
        assertThat(FileLint.of(list).findings())
                .anyMatch(finding -> finding.rule().equals("master-list.no-duplicates"));
    }

    @Test
    void aNameWithAllTheElementsThatAreAllowedIsRead() throws IOException {
        byte[] attribute = HexFormat.of().parseHex("300706035504030c00");
        byte[] certificate =
                edit(utopia.file("classical-root.cer"), _ -> many(SEQUENCE, 330, many(SET, 1_000, attribute)), 0, 5);

        assertThat(inspect(certificate).invalid()).isTrue();
        assertThat(FileLint.of(certificate).findings())
                .anyMatch(finding -> finding.rule().equals("name.country"));
    }

    @ParameterizedTest
    @CsvSource({
        "classical-root.cer, 0 5",
        "classical-root.cer, 0 7 0",
        "classical.crl, 0 5",
        "classical.ml, 1 0 2 1 0 0 1",
        "classical.sod, 0 1 0 4"
    })
    void sixteenMillionEmptyElementsAreRefused(String name, String place) {
        int[] path = Arrays.stream(place.split(" ")).mapToInt(Integer::parseInt).toArray();
        byte[] flood =
                edit(utopia.file(name), old -> many(old[0], 16, many(SET, 1_000, many(SET, 1_000, EMPTY))), path);

        assertThatThrownBy(() -> inspect(flood))
                .isInstanceOf(MalformedException.class)
                .hasMessageContaining("1,000,000 elements");
    }

    @Test
    void aLineOfMillionsOfFieldsIsABadRow() throws IOException {
        String fields = IntStream.range(0, 1_400_000)
                .mapToObj(index -> "\"" + Integer.toHexString(index) + "\":\"\"")
                .collect(Collectors.joining(","));

        assertThat(Targets.NDJSON.in(workshop).read(("{\"files\":{" + fields + "}}").getBytes(UTF_8)))
                .isFalse();
    }

    private static Inspection inspect(byte[] file) throws IOException {
        return Inspection.of(workshop.file(file), List.of());
    }

    private static byte[] many(int tag, int count, byte[] member) {
        return Der.tagged(tag, Collections.nCopies(count, member).toArray(byte[][]::new));
    }

    /** Changes the element at a path of members. An OCTET STRING has one. */
    private static byte[] edit(byte[] der, UnaryOperator<byte[]> change, int... path) {
        if (path.length == 0) {
            return change.apply(der);
        }
        Element element = Element.of(der);
        byte[][] members = element.isConstructed()
                ? element.children().stream().map(Element::encoded).toArray(byte[][]::new)
                : new byte[][] {element.content()};
        members[path[0]] = edit(members[path[0]], change, Arrays.copyOfRange(path, 1, path.length));
        return Der.tagged(element.tag(), members);
    }
}
