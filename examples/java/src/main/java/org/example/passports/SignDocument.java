package org.example.passports;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** Signs a specimen's data groups anew, under a CSCA and a Document Signer that it makes for the occasion. */
public final class SignDocument {
    private static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);

    private SignDocument() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            System.err.println("Usage: SignDocument DOCUMENT-FOLDER NEW-FOLDER");
            System.exit(2);
        }
        // Real keys come from a vault: VaultFile.read(file).open().
        SigningKey cscaKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-87"));
        SigningKey signerKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-44"));
        Certificate root =
                sign(Csca.root(subject("TEST CSCA", cscaKey), cscaKey.algorithm(), terms(1500, 5400)), cscaKey);
        var csca = new Csca(root, cscaKey.algorithm());
        Certificate signer =
                sign(csca.documentSigner(subject("TEST DS", signerKey), terms(90, 3750), List.of("P")), cscaKey);

        DocumentFiles files = DocumentFolder.read(Path.of(arguments[0]));
        var hashes = DataGroupHashes.ofFiles(Digest.SHA_512, files.dataGroups());
        var documentSigner = new DocumentSigner(signer, signerKey.algorithm());
        byte[] sod = sign(documentSigner.securityObject(hashes), signerKey).encoded();

        Path out = Path.of(arguments[1]);
        DocumentFolder.write(out, files.with(ElementaryFile.SOD, sod));
        Files.write(out.resolve("csca.cer"), root.encoded());
        System.out.println("Signed an EF.SOD of " + sod.length + " bytes");
    }

    /** The one way to sign: lint the draft, sign it, and verify the signature outside the vault. */
    private static <T> T sign(Draft<T> draft, SigningKey key) {
        return draft.check().sign(key).value();
    }

    private static Subject subject(String commonName, SigningKey key) {
        return new Subject(
                new NameParts("UT", "Utopia", commonName).toName(),
                new Contact("csca@utopia.example", "UTO"),
                key.publicKey());
    }

    private static Terms terms(int daysOfUse, int daysValid) {
        return new Terms(
                new Interval(NOW, NOW.plus(Duration.ofDays(daysValid))),
                new Interval(NOW, NOW.plus(Duration.ofDays(daysOfUse))),
                List.of(URI.create("https://pkd.utopia.example/example.crl")));
    }
}
