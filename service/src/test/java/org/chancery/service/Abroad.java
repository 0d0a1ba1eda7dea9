package org.chancery.service;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.States;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DeviationListSigner;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.MasterListSigner;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** One key of another state's specimen PKI, with its certificate. */
public record Abroad(SigningKey key, Subject subject, Certificate certificate) {
    @SuppressWarnings("TimeInStaticInitializer") // one start for all, near the services' calendars
    static final Instant START = Instant.now().minus(Duration.ofDays(200)).truncatedTo(ChronoUnit.SECONDS);

    private static final Iterator<String> COUNTRIES =
            List.of(Locale.getISOCountries()).iterator();
    private static final String ZONE =
            "ERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16";

    /** The first CSCA of a country that no other test has. */
    static synchronized Abroad state() {
        return csca(COUNTRIES.next(), "CSCA", "ECDSA-P256");
    }

    public static Abroad csca(String country, String name, String algorithm) {
        SigningKey key = ThrowAwayKeys.generate(Algorithms.named(algorithm));
        Subject subject = subject(country, name, key);
        return new Abroad(
                key,
                subject,
                Csca.root(subject, key.algorithm(), terms(5000))
                        .check()
                        .sign(key)
                        .value());
    }

    /** The next key of this CSCA, which nothing links yet. */
    Abroad successor(String algorithm) {
        return csca(country(), "CSCA", algorithm);
    }

    String country() {
        return certificate.subject().country().orElseThrow();
    }

    String fingerprint() {
        return certificate.fingerprint();
    }

    Certificate link(Abroad successor) {
        return sign(csca().link(successor.subject(), terms(4500)));
    }

    public Abroad documentSigner(String algorithm) {
        return below(algorithm, named -> csca().documentSigner(named, terms(4000), List.of("P")));
    }

    Abroad masterListSigner() {
        return below("ECDSA-P256", named -> csca().masterListSigner(named, terms(900)));
    }

    /** Issued so many days after the start, and due 90 days later. */
    Crl crl(int day, Certificate... revoked) {
        List<Crl.Entry> entries = Stream.of(revoked)
                .map(each -> new Crl.Entry(each.serial(), START))
                .toList();
        return sign(csca().crl(BigInteger.valueOf(day), day(day), day(day + 90), entries));
    }

    /** Of this CSCA and the others. */
    byte[] masterList(Abroad signer, int day, Certificate... others) {
        List<Certificate> members =
                Stream.concat(Stream.of(certificate), Stream.of(others)).toList();
        var writer = new MasterListSigner(signer.certificate(), signer.key().algorithm(), certificate);
        return signer.sign(writer.masterList(members, day(day))).encoded();
    }

    byte[] deviationList(int day, Deviation... deviations) {
        Abroad signer = below("ECDSA-P256", named -> csca().deviationListSigner(named, terms(900)));
        var writer = new DeviationListSigner(signer.certificate(), signer.key().algorithm(), certificate);
        return signer.sign(writer.deviationList(List.of(deviations), day(day))).encoded();
    }

    DocumentFiles passport() {
        return passportOf(country());
    }

    /** Doc 9303's specimen holder. DG2 is only a stand-in. */
    DocumentFiles passportOf(String country) {
        String state = (States.mrzCode(country).orElseThrow() + "<<").substring(0, 3);
        // Its tags and lengths, 61 5B 5F1F 58, are ASCII too.
        byte[] dg1 = ("a[_\037XPP" + state + ZONE).getBytes(US_ASCII);
        DocumentFiles files =
                DocumentFiles.empty().with(ElementaryFile.DG1, dg1).with(ElementaryFile.DG2, new byte[] {0x75, 0});
        var hashes = DataGroupHashes.ofFiles(Digest.SHA_256, files.dataGroups());
        return files.with(
                ElementaryFile.SOD,
                sign(new DocumentSigner(certificate, key.algorithm()).securityObject(hashes))
                        .encoded());
    }

    private Abroad below(String algorithm, Function<Subject, Draft<Certificate>> issue) {
        SigningKey signer = ThrowAwayKeys.generate(Algorithms.named(algorithm));
        Subject named = subject(country(), "Signer", signer);
        return new Abroad(signer, named, sign(issue.apply(named)));
    }

    private Csca csca() {
        return new Csca(certificate, key.algorithm());
    }

    private <T> T sign(Draft<T> draft) {
        return draft.check().sign(key).value();
    }

    private static Subject subject(String country, String name, SigningKey key) {
        var contact =
                new Contact("csca@specimen.example", States.mrzCode(country).orElseThrow());
        return new Subject(new NameParts(country, "Specimen", name).toName(), contact, key.publicKey());
    }

    private static Terms terms(int days) {
        return new Terms(
                new Interval(START, day(days)),
                new Interval(START, day(90)),
                List.of(URI.create("https://specimen.example/csca.crl")));
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number));
    }
}
