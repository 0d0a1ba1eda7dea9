package org.chancery.icao.ldif;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.icao.Utopia.CLASSICAL;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Name;
import org.chancery.testkit.Command;
import org.chancery.testkit.PublicData;
import org.chancery.testkit.Slapd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PkdLayoutTest {
    private static String ldif(List<PkdObject> objects) {
        return new PkdLayout(PkdLayout.DOWNLOAD).ldif(objects.stream()).collect(joining());
    }

    private static List<LdifEntry> read(byte[] ldif) throws IOException {
        var reader = new LdifReader(new ByteArrayInputStream(ldif));
        var entries = new ArrayList<LdifEntry>();
        for (Optional<LdifEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            entries.add(entry.get());
        }
        return entries.stream()
                .filter(entry -> !entry.signedObjects().isEmpty())
                .toList();
    }

    private static void assertLoadsAndReadsBack(List<PkdObject> objects, Path folder) throws IOException {
        try (var slapd = new Slapd(folder)) {
            Command.Result added = slapd.add(Files.writeString(folder.resolve("ours.ldif"), ldif(objects)));

            assertThat(added.err()).isEmpty();
            assertThat(read(slapd.search("(objectClass=*)").getBytes(UTF_8)))
                    .flatMap(LdifEntry::signedObjects)
                    .map(ByteBuffer::wrap)
                    .containsExactlyInAnyOrderElementsOf(objects.stream()
                            .map(object -> ByteBuffer.wrap(object.encoded()))
                            .toList());
        }
    }

    @Test
    void aDocumentSignerGetsTheNameThatIcaoGaveIt() throws IOException {
        LdifEntry theirs =
                read(PublicData.bytes("pkd/nonconformant-ds-excerpt.ldif")).getFirst();

        String ours = ldif(
                List.of(PkdObject.of(Certificate.read(theirs.signedObjects().getFirst()))));

        assertThat(read(ours.getBytes(US_ASCII)))
                .map(LdifEntry::dn)
                .containsExactly(theirs.dn().replace("nc-data", "data"));
        assertThat(ours.lines()).allMatch(line -> line.length() <= 76);
    }

    @Test
    void theWorldsCertificatesCrlsAndListsLoadIntoSlapdAndComeBackUnchanged(@TempDir Path folder) throws IOException {
        MasterList german = MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"));
        var objects = new ArrayList<>(
                german.certificates().stream().map(PkdObject::of).toList());
        objects.add(PkdObject.of(german.signedData()).orElseThrow());
        for (LdifEntry entry : read(PublicData.bytes("pkd/nonconformant-ds-excerpt.ldif"))) {
            objects.add(PkdObject.of(Certificate.read(entry.signedObjects().getFirst())));
        }
        Stream.of("gb-2021-06-22", "cn-2020-10-19", "cn-hongkong-2021-05-11", "de-2021-02-23", "de-2019-07-15")
                .forEach(name -> objects.add(PkdObject.of(Crl.read(PublicData.bytes("crls/" + name + ".crl")))));

        assertLoadsAndReadsBack(objects, folder);
    }

    @Test
    void anyNameStaysOneNameInItsOwnPlace(@TempDir Path folder) throws IOException {
        var random = new Random(2849);
        List<String> pieces = List.of(
                ",o=ml", "+sn=1", "\\", "\"", "#", " ", "\n", "\0", "<", ";", "é", "É", "ß", "国", "😀", "\uFFFD", "a",
                "A");
        var objects = new ArrayList<PkdObject>();
        for (int i = 0; i < 200; i++) {
            String text = random.ints(random.nextInt(i % 2 == 0 ? 3 : 150), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining());
            byte[] name = Edits.replace(
                    CLASSICAL.subject().name().encoded(),
                    Der.tagged(0x0C, text.getBytes(UTF_8)),
                    random.nextInt(3),
                    0,
                    1);
            objects.add(
                    new PkdObject(PkdObject.Branch.DEVIATION_LIST, Name.read(name), Optional.empty(), Der.integer(i)));
        }
        objects.add(PkdObject.of(Utopia.POST_QUANTUM.certificate()));
        objects.add(PkdObject.of(Utopia.POST_QUANTUM_DS.certificate()));
        objects.add(PkdObject.of(Utopia.POST_QUANTUM.crl()));

        assertLoadsAndReadsBack(objects, folder);
    }
}
