package org.chancery.icao.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeliveryTest {
    private static final byte[] ROOT = Utopia.CLASSICAL.certificate().encoded();

    @TempDir
    Path folder;

    private final List<ObjectKind> kinds = new ArrayList<>();

    @Test
    void aMalformedNameOrExtensionIsKeptAndFlagged() {
        byte[] junk = Edits.hex("3003020101");
        Certificate oddName = Certificate.read(Edits.insertAfter(ROOT, junk, 0, 5, 0));
        Certificate oddExtension = Certificate.read(Edits.insertAfter(ROOT, junk, 0, 7, 0, 0));

        assertThat(oddName.subject().country()).hasValue("UT");
        assertThat(oddName.subject()).isNotEqualTo(oddName.issuer());
        assertThat(Lint.certificate(oddName, CertificateKind.ROOT))
                .extracting(Finding::rule)
                .contains("name.string-type");
        assertThat(oddExtension.isCsca()).isTrue();
        assertThat(Lint.certificate(oddExtension, CertificateKind.ROOT))
                .extracting(Finding::rule)
                .contains("extension.not-critical");
    }

    @Test
    void aMemberThatCannotBeReadDoesNotCostTheList() {
        MasterList sound = Utopia.CLASSICAL
                .listSigner("ECDSA-P256")
                .masterList(Utopia.CLASSICAL, List.of(Utopia.CLASSICAL.certificate()));
        byte[] content = Edits.insertAfter(sound.signedData().content(), Edits.hex("3003020101"), 1, 0);

        MasterList list =
                MasterList.read(Edits.replace(sound.encoded(), Der.tagged(Tag.OCTET_STRING, content), 1, 0, 2, 1, 0));

        assertThat(list.certificates()).containsExactly(Utopia.CLASSICAL.certificate());
        assertThat(list.damaged()).singleElement().asString().startsWith("member 2: Not a certificate");
    }

    @Test
    void aDownloadThatBreaksOffInsideAnEntrySaysSo() throws IOException {
        String entry = "dn: cn=specimen,o=dsc\nobjectClass: inetOrgPerson\nuserCertificate;binary:: "
                + Base64.getMimeEncoder(76, new byte[] {'\n', ' '}).encodeToString(ROOT);
        read((entry + "\n\n" + entry).getBytes(UTF_8));
        assertThat(kinds).containsExactly(ObjectKind.CERTIFICATE, ObjectKind.CERTIFICATE);

        // Only a cut at the end of a line before the value leaves well-formed LDIF.
        IntStream.range(1, entry.length() - 4)
                .filter(length -> entry.charAt(length - 1) != '\n' || entry.charAt(length) == ' ')
                .forEach(length -> assertThatThrownBy(
                                () -> read((entry + "\n\n" + entry.substring(0, length)).getBytes(UTF_8)))
                        .as("after %d", length)
                        .isInstanceOf(MalformedException.class)
                        .hasMessageContaining("cut short"));
    }

    @Test
    void aZipThatUnpacksWithoutEndIsRefused() throws IOException {
        byte[] zeros = new byte[2 << 20];
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int member = 0; member < 60; member++) {
                zip.putNextEntry(new ZipEntry("member-" + member));
                zip.write(zeros);
            }
        }

        assertThatThrownBy(() -> read(bytes.toByteArray())).hasMessageContaining("times its size");
    }

    @Test
    void noDamageToAZipGivesAnythingButAMessage() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("röot.cer"));
            zip.write(ROOT);
        }
        byte[] whole = bytes.toByteArray();
        var random = new Random(6);
        int refused = 0;

        for (int index = 0; index < whole.length; index++) {
            try {
                read(Edits.flipped(whole, index, 1 + random.nextInt(255)));
            } catch (MalformedException e) {
                refused++;
            }
        }

        assertThat(refused).isGreaterThan(ROOT.length / 2);
    }

    private void read(byte[] content) throws IOException {
        Delivery.read(Files.write(folder.resolve("file"), content), "file", new Delivery.Receiver() {
            @Override
            public void object(ObjectKind kind, byte[] encoded) {
                kinds.add(kind);
            }

            @Override
            public void note(String words) {}
        });
    }
}
