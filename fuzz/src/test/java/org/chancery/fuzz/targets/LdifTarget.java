package org.chancery.fuzz.targets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.ldif.LdifEntry;
import org.chancery.icao.ldif.LdifReader;
import org.chancery.icao.ldif.internal.PkdEntry;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** LDIF as text. What is in its values is for the other targets. */
public final class LdifTarget implements Target {
    private static final String CHANGES = """
            version: 1
            # a comment
             that goes on

            dn:: Yz1VVA==
            changetype: modify
            replace: userCertificate;binary
            userCertificate;binary:: MAA=
            -
            delete: cn
            cn: x

            dn: cn=gone,c=UT
            changetype: delete
            """;

    private final Utopia utopia;

    public LdifTarget(Workshop workshop) throws IOException {
        utopia = new Utopia(workshop);
    }

    @Override
    public List<byte[]> seeds() {
        return List.of(
                download(utopia),
                CHANGES.getBytes(UTF_8),
                CHANGES.replace("\n", "\r\n").getBytes(UTF_8));
    }

    static byte[] download(Utopia utopia) {
        Stream<PkdObject> objects = Stream.of(
                PkdObject.of(Certificate.read(utopia.file("classical-ds.cer"))),
                PkdObject.of(Crl.read(utopia.file("classical.crl"))));
        return new PkdLayout(PkdLayout.DOWNLOAD)
                .ldif(objects)
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        boolean recognized = LdifReader.recognizes(input);
        Optional<List<LdifEntry>> read = unlessRefused(MalformedException.class, () -> entries(input));
        for (LdifEntry entry : read.orElse(List.of())) {
            Checks.shown(entry.signedObjects().size());
            String written = written(entry);
            List<LdifEntry> again = entries(written.getBytes(UTF_8));
            require(again.size() == 1 && written(again.getFirst()).equals(written), "a written entry reads the same");
        }
        return recognized && read.isPresent();
    }

    private static List<LdifEntry> entries(byte[] ldif) throws IOException {
        var reader = new LdifReader(new ByteArrayInputStream(ldif));
        var entries = new ArrayList<LdifEntry>();
        for (var next = reader.next(); next.isPresent(); next = reader.next()) {
            entries.add(next.get());
        }
        return entries;
    }

    private static String written(LdifEntry entry) {
        List<PkdEntry.Value> values = entry.attributes().stream()
                .map(attribute -> new PkdEntry.Value(attribute.name(), attribute.value()))
                .toList();
        return new PkdEntry(entry.dn(), false, values).ldif();
    }
}
