package org.chancery.icao.internal.plan;

import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;

/**
 * A document of Utopia, issued as a real one is, by keys that exist only in memory.
 *
 * @param chains one for each of the road's pairings
 * @param largestSizes of the files, whatever their signatures turn out to be
 */
public record Specimen(List<Chain> chains, DocumentFiles files, Map<ElementaryFile, Integer> largestSizes) {
    /** When its certificates begin. */
    public static final Instant ISSUED = Instant.parse("2027-01-01T00:00:00Z");

    /** Doc 9303's own specimen. */
    public static final Mrz MRZ =
            Mrz.parse("PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16");

    private static final Contact CONTACT = new Contact("csca@passports.utopia.example", "UTO");
    private static final List<URI> CRL_URLS = List.of(URI.create("https://pki.utopia.example/crl/csca.crl"));

    // The frame and scan headers of a baseline JPEG of 413 by 531 pixels.
    private static final byte[] JPEG_START =
            HexFormat.of().parseHex("FFD8FFC00011080213019D03012200021101031101FFDA000C03010002110311003F00");
    private static final short JPEG_END = (short) 0xFFD9;

    public record Chain(Certificate csca, Certificate ds) {}

    public static Specimen of(Road road, Conditions conditions) {
        return of(road, conditions, new Keys.Real());
    }

    /** Of the same sizes, but with blank signatures unless the length of one can vary. */
    static Specimen forSizes(Road road, Conditions conditions) {
        boolean varies = road.pairings().stream()
                .anyMatch(pairing ->
                        pairing.csca().signatureLengthVaries() || pairing.ds().signatureLengthVaries());
        return of(road, conditions, varies ? new Keys.Real() : new Keys.Blank());
    }

    private static Specimen of(Road road, Conditions conditions, Keys keys) {
        var chains = new ArrayList<Chain>();
        var signers = new ArrayList<DocumentSigner>();
        var signing = new ArrayList<SubjectPublicKeyInfo>();
        for (Road.Pairing pairing : road.pairings()) {
            SubjectPublicKeyInfo key = keys.make(pairing.ds());
            chains.add(certify(key, pairing.csca(), keys));
            signers.add(new DocumentSigner(chains.getLast().ds(), pairing.ds()));
            signing.add(key);
        }
        DocumentFiles files = unsigned(conditions);
        var hashes = DataGroupHashes.ofFiles(road.pairings().getFirst().ds().digest(), files.dataGroups());
        SodIssuer issuer = SodIssuer.of(road.mode(), signers);
        Map<ElementaryFile, Integer> largest = files.sizes();
        largest.putAll(issuer.largestSizes(hashes));
        DocumentFiles signed = keys.sign(issuer.draft(hashes), signing).files();
        for (ElementaryFile file : signed.present()) {
            files = files.with(file, signed.get(file));
        }
        return new Specimen(List.copyOf(chains), files, Collections.unmodifiableMap(largest));
    }

    /** The most bytes of image in a DG2 of this size, or zero. Its nested lengths grow with the image, so it is tried. */
    static int largestPortraitIn(int dg2Bytes) {
        int image = dg2Bytes - (dg2Length(Conditions.SMALLEST_PORTRAIT) - Conditions.SMALLEST_PORTRAIT);
        while (image >= Conditions.SMALLEST_PORTRAIT && dg2Length(image) > dg2Bytes) {
            image--;
        }
        return image < Conditions.SMALLEST_PORTRAIT ? 0 : image;
    }

    private static int dg2Length(int image) {
        return Lds.files(MRZ, portrait(image), FaceEncoding.ISO_19794_5).get(ElementaryFile.DG2).length;
    }

    private static Chain certify(SubjectPublicKeyInfo signer, Algorithm algorithm, Keys keys) {
        SubjectPublicKeyInfo issuer = keys.make(algorithm);
        Subject csca = subject(new NameParts("UT", "Ministry of the Interior", "REHEARSAL CSCA Utopia"), issuer);
        Subject ds = subject(
                new NameParts("UT", "Ministry of the Interior", "works-1", "REHEARSAL Document Signer", "000000000001"),
                signer);
        Certificate root = keys.sign(Csca.root(csca, algorithm, terms(183, 60)), List.of(issuer));
        Draft<Certificate> issued = new Csca(root, algorithm).documentSigner(ds, terms(123, 3), List.of("P"));
        return new Chain(root, keys.sign(issued, List.of(issuer)));
    }

    private static Subject subject(NameParts name, SubjectPublicKeyInfo key) {
        return new Subject(name.toName(), CONTACT, key);
    }

    private static Terms terms(int validMonths, int keyUsageMonths) {
        return new Terms(months(validMonths), months(keyUsageMonths), CRL_URLS);
    }

    private static Interval months(int count) {
        return new Interval(
                ISSUED, ISSUED.atOffset(ZoneOffset.UTC).plusMonths(count).toInstant());
    }

    private static DocumentFiles unsigned(Conditions conditions) {
        DocumentFiles withPace = Lds.files(MRZ, portrait(conditions.portraitBytes()), FaceEncoding.ISO_19794_5);
        if (conditions.chip().access().hasPace()) {
            return withPace;
        }
        return Lds.withCom(DocumentFiles.empty()
                .with(ElementaryFile.DG1, withPace.get(ElementaryFile.DG1))
                .with(ElementaryFile.DG2, withPace.get(ElementaryFile.DG2)));
    }

    /** Only its size matters: it has a JPEG's outline, and no picture. */
    private static Portrait portrait(int bytes) {
        return Portrait.of(ByteBuffer.allocate(bytes)
                .put(JPEG_START)
                .putShort(bytes - Short.BYTES, JPEG_END)
                .array());
    }
}
