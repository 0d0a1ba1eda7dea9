package org.chancery.fuzz.targets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.inspect.Delivery;
import org.chancery.icao.inspect.Inspection;
import org.chancery.icao.inspect.TrustFile;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** Any file, as {@code inspect}, {@code verify --trust} and the PKD's import recognize it: DER, PEM, LDIF or a ZIP. */
public final class InspectTarget implements Target {
    private final Workshop workshop;
    private final Utopia utopia;
    private final List<Certificate> issuers;

    public InspectTarget(Workshop workshop) throws IOException {
        this.workshop = workshop;
        utopia = new Utopia(workshop);
        issuers = utopia.roots();
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<>(utopia.files(
                "classical-root.cer",
                "classical.csr",
                "classical.crl",
                "classical.ml",
                "classical.dl",
                "classical.sod",
                "hybrid-1.sod"));
        byte[] crl = utopia.file("classical.crl");
        String pem = Pem.encode("CERTIFICATE", utopia.file("classical-ds.cer")) + Pem.encode("X509 CRL", crl);
        seeds.add(pem.getBytes(US_ASCII));
        seeds.add(LdifTarget.download(utopia));
        seeds.add(Batches.zip(ZipEntry.DEFLATED, Map.of("a.crl", crl, "letter.txt", new byte[1])));
        seeds.add(Batches.zip(ZipEntry.STORED, Map.of("a.crl", crl)));
        return workshop.withPublic("pq/openssl/*.p7m", seeds);
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        Path file = workshop.file(input);
        var inspection = unlessRefused(MalformedException.class, () -> Inspection.of(file, issuers));
        unlessRefused(MalformedException.class, () -> TrustFile.read(file));
        var delivered = unlessRefused(MalformedException.class, () -> {
            Delivery.read(file, "delivery.crl", new Importer());
            return file;
        });
        return inspection.isPresent() || delivered.isPresent();
    }

    /** Reads each object, and lays it out as the PKD would publish it. */
    private static final class Importer implements Delivery.Receiver {
        @Override
        public void object(ObjectKind kind, byte[] encoded) {
            Optional<PkdObject> object = switch (kind) {
                case CERTIFICATE -> Optional.of(PkdObject.of(Certificate.read(encoded)));
                case CRL -> Optional.of(PkdObject.of(Crl.read(encoded)));
                default -> PkdObject.of(SignedData.read(encoded));
            };
            new PkdLayout(PkdLayout.DOWNLOAD).ldif(object.stream()).forEach(Checks::shown);
        }

        @Override
        public void note(String words) {
            require(!words.isBlank(), "a note says something");
        }
    }
}
