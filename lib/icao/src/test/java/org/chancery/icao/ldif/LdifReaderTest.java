package org.chancery.icao.ldif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdifReaderTest {
    @Test
    void aListComesOutOfTheOlderLayoutByteForByte() throws IOException {
        List<LdifEntry> entries = read(PublicData.bytes("pkd/masterlists-2019.ldif"));

        assertThat(entries).hasSize(19);
        assertThat(objects(entries)).hasSize(9).contains(PublicData.bytes("masterlists/fr-2016-07-08.ml"));
    }

    @Test
    void valuesSurviveAnyFoldingAndLineEnding() throws IOException {
        Random random = new Random(3);
        List<String> names =
                List.of("pkdMasterListContent", "USERCERTIFICATE;binary", "certificateRevocationList;binary");
        for (int round = 0; round < 300; round++) {
            byte[] value = new byte[random.nextInt(round < 290 ? 200 : 200_000)];
            random.nextBytes(value);
            String dn = "cn=C\\=UT\\,O\\=Büro+sn=1,o=ml,c=UT";
            String content = names.get(round % names.size()) + ":: "
                    + Base64.getEncoder().encodeToString(value);

            List<LdifEntry> entries =
                    read(folded(List.of("\uFEFFversion: 1", "# a comment", "dn: " + dn, "# another", content), random));

            assertThat(entries).extracting(LdifEntry::dn).containsExactly(dn);
            assertThat(objects(entries)).containsExactly(value);
        }
    }

    @Test
    void whatAChangeDeletesIsNotAmongTheObjects() throws IOException {
        String delta = """
                dn: cn=changed
                changetype: modify
                delete: userCertificate;binary
                userCertificate;binary:: AQ==
                -
                add: userCertificate;binary
                userCertificate;binary:: Ag==
                -

                version: 1
                dn:: Y249Z29uZQ==
                changetype: delete
                """;

        List<LdifEntry> entries = read(delta.getBytes(UTF_8));

        assertThat(entries).extracting(LdifEntry::dn).containsExactly("cn=changed", "cn=gone");
        assertThat(entries).extracting(LdifEntry::line).containsExactly(1, 11);
        assertThat(objects(entries)).containsExactly(new byte[] {2});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cn: orphan                                | line 1 starts an entry, but not with dn:
            dn: a^ b^no colon                         | line 3 is not of the form name: value
            dn: a^userCertificate:: A                 | line 2 has a value that is cut short
            dn: a^userCertificate:< file:///absent    | line 2 gives its value as a URL
            dn: a^cn: a^dn: b                         | line 3 starts an entry, but no empty line
            """)
    void aFaultNamesItsLine(String lines, String message) {
        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> read(lines.replace('^', '\n').getBytes(UTF_8)))
                .withMessageStartingWith(message);
    }

    @Test
    void anEndlessLineOrEntryIsRefusedBeforeMemoryRunsOut() {
        for (String filler : List.of("a".repeat(33 << 20), "a:\n".repeat(1 << 20))) {
            assertThatExceptionOfType(MalformedException.class)
                    .isThrownBy(() -> read(("dn: a\n" + filler).getBytes(UTF_8)))
                    .withMessageContaining("than any");
        }
    }

    private static byte[] folded(List<String> lines, Random random) {
        byte[] ending = (random.nextBoolean() ? "\n" : "\r\n").getBytes(UTF_8);
        var out = new ByteArrayOutputStream();
        for (String line : lines) {
            for (byte next : line.getBytes(UTF_8)) {
                out.write(next);
                if (random.nextInt(10) == 0) {
                    out.writeBytes(ending);
                    out.write(' ');
                }
            }
            out.writeBytes(ending);
        }
        return out.toByteArray();
    }

    private static List<LdifEntry> read(byte[] file) throws IOException {
        var reader = new LdifReader(new ByteArrayInputStream(file));
        var entries = new ArrayList<LdifEntry>();
        for (Optional<LdifEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            entries.add(entry.get());
        }
        return entries;
    }

    private static List<byte[]> objects(List<LdifEntry> entries) {
        return entries.stream().flatMap(entry -> entry.signedObjects().stream()).toList();
    }
}
