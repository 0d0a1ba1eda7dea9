package org.chancery.bench.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.cms.SignedData;
import org.chancery.client.Trust;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.mrz.States;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** A hundred specimen CSCAs, and as many Document Signers as are wanted, each with a key of its own. */
public final class SpecimenWorld {
    private static final Algorithm ALGORITHM = Algorithms.named("ECDSA-P256");
    private static final int STATES = 100;
    private static final int SIGNED_AT_ONCE = 2000;

    private final Instant start = Instant.now().minus(Duration.ofDays(1));
    private final List<Party> states =
            Stream.of(Locale.getISOCountries()).limit(STATES).map(this::csca).toList();
    private final Party signer = signer(states.getFirst(), 0);

    private record Party(SigningKey key, Certificate certificate) {
        Csca csca() {
            return new Csca(certificate, ALGORITHM);
        }
    }

    /** The one that {@link #document} chains to. */
    Certificate csca() {
        return states.getFirst().certificate();
    }

    public List<Certificate> cscas() {
        return states.stream().map(Party::certificate).toList();
    }

    /** The CSCAs, a CRL, and this many Document Signers, of which all but the document's own are new each time. */
    public Path ldif(Path file, int signers) throws IOException {
        Party first = states.getFirst();
        Crl crl = first.csca()
                .crl(BigInteger.ONE, start, start.plus(Duration.ofDays(90)), List.of())
                .check()
                .sign(first.key())
                .value();
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Party state : states) {
                out.write(entry("cACertificate", state.certificate().encoded()));
            }
            out.write(entry("certificateRevocationList", crl.encoded()));
            out.write(entry("userCertificate", signer.certificate().encoded()));
            for (int done = 1; done < signers; done += SIGNED_AT_ONCE) {
                out.write(IntStream.range(done, Math.min(signers, done + SIGNED_AT_ONCE))
                        .parallel()
                        .mapToObj(number ->
                                signer(states.get(number % STATES), number).certificate())
                        .map(certificate -> entry("userCertificate", certificate.encoded()))
                        .collect(joining()));
            }
        }
        return file;
    }

    /** Its EF.SOD lacks the DS certificate, so that the store must find it. */
    Trust.Presented document() throws IOException {
        Map<Integer, byte[]> files = Map.of(1, new byte[] {0x61, 0}, 2, new byte[] {0x75, 0});
        SecurityObject sod = new DocumentSigner(signer.certificate(), ALGORITHM)
                .securityObject(DataGroupHashes.ofFiles(Digest.SHA_256, files))
                .check()
                .sign(signer.key())
                .value();
        ContentInfo info = ContentInfo.getInstance(sod.signedData().encoded());
        SignedData whole = SignedData.getInstance(info.getContent());
        var bare = new SignedData(
                whole.getDigestAlgorithms(), whole.getEncapContentInfo(), null, null, whole.getSignerInfos());
        Map<Integer, byte[]> hashes =
                Map.of(1, sod.hash(1).orElseThrow(), 2, sod.hash(2).orElseThrow());
        return new Trust.Presented(
                new ContentInfo(info.getContentType(), bare).getEncoded("DER"),
                null,
                Map.of(),
                hashes,
                null,
                null,
                false);
    }

    private Party csca(String country) {
        SigningKey key = ThrowAwayKeys.generate(ALGORITHM);
        return new Party(
                key,
                Csca.root(subject(country, "CSCA", key), ALGORITHM, terms(5000))
                        .check()
                        .sign(key)
                        .value());
    }

    private Party signer(Party state, int number) {
        SigningKey key = ThrowAwayKeys.generate(ALGORITHM);
        Subject subject =
                subject(state.certificate().subject().country().orElseThrow(), "Document Signer " + number, key);
        return new Party(
                key,
                state.csca()
                        .documentSigner(subject, terms(3750), List.of("P"))
                        .check()
                        .sign(state.key())
                        .value());
    }

    private static Subject subject(String country, String name, SigningKey key) {
        var contact =
                new Contact("csca@specimen.example", States.mrzCode(country).orElseThrow());
        return new Subject(new NameParts(country, "Specimen", name).toName(), contact, key.publicKey());
    }

    private Terms terms(int days) {
        return new Terms(
                new Interval(start, start.plus(Duration.ofDays(days))),
                new Interval(start, start.plus(Duration.ofDays(90))),
                List.of(URI.create("https://specimen.example/csca.crl")));
    }

    private static String entry(String attribute, byte[] value) {
        String folded = Base64.getMimeEncoder(76, new byte[] {'\n', ' '}).encodeToString(value);
        return "dn: cn=" + UUID.randomUUID() + ",dc=specimen\n" + attribute + ";binary:: " + folded + "\n\n";
    }
}
