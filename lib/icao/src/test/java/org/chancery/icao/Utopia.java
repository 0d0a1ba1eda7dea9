package org.chancery.icao;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DeviationListSigner;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.MasterListSigner;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** The specimen state's PKI, on throw-away keys. */
public final class Utopia {
    public static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    public static final Instant NOW = START.plus(Duration.ofDays(10));
    public static final Contact CONTACT = new Contact("csca@utopia.example", "UTO");
    public static final List<URI> CRL_URLS = List.of(URI.create("https://pki.utopia.example/csca.crl"));

    public static final Party CLASSICAL = csca("CSCA Utopia", "ECDSA-P256");
    public static final Party CLASSICAL_DS = CLASSICAL.documentSigner("ECDSA-P256");
    public static final Party POST_QUANTUM = csca("CSCA Utopia PQ", "ML-DSA-87");
    public static final Party POST_QUANTUM_DS = POST_QUANTUM.documentSigner("ML-DSA-44");

    private static final String ZONE =
            "ERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16";
    private static final byte[] PACE = Edits.hex("31143012060A04007F0007020204020202010202010D");

    private Utopia() {}

    /** A key with its certificate. */
    public record Party(SigningKey key, Subject subject, Certificate certificate) {
        public Csca csca() {
            return new Csca(certificate, key.algorithm());
        }

        public <T> T sign(Draft<T> draft) {
            return draft.check().sign(key).value();
        }

        public Certificate link(Party successor) {
            return sign(csca().link(successor.subject(), terms(180, 48)));
        }

        public Party documentSigner(String algorithm) {
            SigningKey signer = Utopia.key(algorithm);
            Subject named = below("Document Signer", signer);
            return new Party(signer, named, sign(csca().documentSigner(named, terms(123, 3), List.of("P"))));
        }

        public Party listSigner(String algorithm) {
            SigningKey signer = Utopia.key(algorithm);
            Subject named = below("Master List Signer", signer);
            return new Party(signer, named, sign(csca().masterListSigner(named, terms(24, 12))));
        }

        public Party deviationListSigner(String algorithm) {
            SigningKey signer = Utopia.key(algorithm);
            Subject named = below("Deviation List Signer", signer);
            return new Party(signer, named, sign(csca().deviationListSigner(named, terms(24, 12))));
        }

        public DeviationList deviationList(Party issuer, List<Deviation> deviations) {
            return sign(new DeviationListSigner(certificate, key.algorithm(), issuer.certificate())
                    .deviationList(deviations, NOW));
        }

        private Subject below(String commonName, SigningKey signer) {
            var name = new NameParts(subject.name().country().orElseThrow(), "Specimen", commonName);
            return new Subject(name.toName(), subject.contact(), signer.publicKey());
        }

        public Crl crl(Certificate... revoked) {
            List<Crl.Entry> entries = Arrays.stream(revoked)
                    .map(each -> new Crl.Entry(each.serial(), START))
                    .toList();
            return sign(csca().crl(BigInteger.ONE, START, START.plus(Duration.ofDays(90)), entries));
        }

        public MasterList masterList(Party issuer, List<Certificate> members) {
            return sign(
                    new MasterListSigner(certificate, key.algorithm(), issuer.certificate()).masterList(members, NOW));
        }

        public SecurityObject securityObject(DocumentFiles files) {
            var hashes = DataGroupHashes.ofFiles(Digest.SHA_256, files.dataGroups());
            return sign(new DocumentSigner(certificate, key.algorithm()).securityObject(hashes));
        }

        public DocumentFiles issue(DocumentFiles files) {
            return files.with(ElementaryFile.SOD, securityObject(files).encoded());
        }

        public DocumentFiles passport() {
            return issue(files("PPUTO"));
        }
    }

    /** Signed by the classical DS and the post-quantum one. */
    public static DocumentFiles hybrid(Mode mode, DocumentFiles files) {
        return issue(mode, List.of(CLASSICAL_DS, POST_QUANTUM_DS), files);
    }

    public static DocumentFiles issue(Mode mode, List<Party> signers, DocumentFiles files) {
        return issuer(mode, signers)
                .draft(DataGroupHashes.ofFiles(Digest.SHA_256, files.dataGroups()))
                .check()
                .sign(signers.stream().map(Party::key).toList())
                .value()
                .addTo(files);
    }

    public static SodIssuer issuer(Mode mode, List<Party> signers) {
        return SodIssuer.of(
                mode,
                signers.stream()
                        .map(signer -> new DocumentSigner(
                                signer.certificate(), signer.key().algorithm()))
                        .toList());
    }

    public static Party csca(String commonName, String algorithm) {
        return csca(new NameParts("UT", "Specimen", commonName), CONTACT, algorithm);
    }

    public static Party csca(NameParts name, Contact contact, String algorithm) {
        SigningKey key = key(algorithm);
        var subject = new Subject(name.toName(), contact, key.publicKey());
        Certificate root = Csca.root(subject, key.algorithm(), terms(180, 48))
                .check()
                .sign(key)
                .value();
        return new Party(key, subject, root);
    }

    public static SigningKey key(String algorithm) {
        return ThrowAwayKeys.generate(Algorithms.named(algorithm));
    }

    public static Terms terms(int validMonths, int keyUseMonths) {
        return new Terms(months(validMonths), months(keyUseMonths), CRL_URLS);
    }

    public static Interval months(int count) {
        return new Interval(
                START, START.atOffset(ZoneOffset.UTC).plusMonths(count).toInstant());
    }

    /** Doc 9303's specimen under a document code and state, such as {@code PPUTO}. DG2 is only a stand-in. */
    public static DocumentFiles files(String codeAndState) {
        byte[] zone = (codeAndState + ZONE).getBytes(US_ASCII);
        return DocumentFiles.empty()
                .with(ElementaryFile.DG1, Der.tagged(0x61, Edits.hex("5F1F58"), zone))
                .with(ElementaryFile.DG2, Der.tagged(0x75, new byte[40]))
                .with(ElementaryFile.DG14, Der.tagged(0x6E, PACE))
                .with(ElementaryFile.CARD_ACCESS, PACE);
    }
}
