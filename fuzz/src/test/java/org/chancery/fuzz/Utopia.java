package org.chancery.fuzz;

import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.icao.deviation.AffectedDocuments;
import org.chancery.icao.deviation.Description;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.lds.DocumentDetails;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.PersonalDetails;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.Mrz;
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
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** The specimen state's signed objects, as the project's own code issues them. */
public final class Utopia {
    public static final Instant NOW = Instant.parse("2027-01-11T00:00:00Z");
    public static final LocalDate TODAY = LocalDate.ofInstant(NOW, ZoneOffset.UTC);
    public static final Mrz MRZ = Mrz.parse("""
            PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<
            L898902C36UTO7408122F3404159ZE184226B<<<<<16
            """);

    private static final Instant START = NOW.minus(Duration.ofDays(10));
    private static final List<String> OTHER_ALGORITHMS =
            List.of("RSA-PSS-2048", "RSA-PKCS1-2048", "ECDSA-brainpoolP256r1", "Falcon-512");

    private final SortedMap<String, byte[]> files;

    public Utopia(Workshop workshop) throws IOException {
        files = workshop.kept("utopia", Utopia::issue);
    }

    /** Those whose names end in one of these ways, such as {@code .cer}. */
    public List<byte[]> files(String... endings) {
        return files.entrySet().stream()
                .filter(file -> Arrays.stream(endings).anyMatch(file.getKey()::endsWith))
                .map(Map.Entry::getValue)
                .toList();
    }

    public byte[] file(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    public List<Certificate> roots() {
        return files("-root.cer").stream().map(Certificate::read).toList();
    }

    public PassiveAuthentication border() {
        return new PassiveAuthentication(
                Anchors.of(roots()), files(".crl").stream().map(Crl::read).toList());
    }

    public DocumentFiles passport() {
        return dataGroups().with(ElementaryFile.SOD, file("classical.sod"));
    }

    /** The same each time. */
    public static DocumentFiles dataGroups() {
        var details = new PersonalDetails("Eriksson", "Anna Maria", "ZE184226B", new BirthDate(1974, 8, 12), "Zenith");
        return Lds.withCom(Lds.files(MRZ, Portrait.of(Images.jpeg()), FaceEncoding.ISO_19794_5)
                .with(ElementaryFile.DG11, details.encoded())
                .with(ElementaryFile.DG12, new DocumentDetails("Utopia", Optional.of(TODAY), "Specimen").encoded()));
    }

    private static Map<String, byte[]> issue() {
        var files = new TreeMap<String, byte[]>();
        Party classical = line("classical", "ECDSA-P256", "ECDSA-P256", files);
        Party postQuantum = line("post-quantum", "ML-DSA-65", "ML-DSA-44", files);
        for (Mode mode : List.of(Mode.HYBRID_1, Mode.HYBRID_2)) {
            SecurityObjectSet set = securityObjects(mode, List.of(classical, postQuantum));
            files.put(mode + ".sod", set.sod().encoded());
            set.sod2().ifPresent(second -> files.put(mode + ".sod2", second.encoded()));
        }
        for (String algorithm : OTHER_ALGORITHMS) {
            files.put(algorithm + ".cer", Party.root(algorithm).certificate().encoded());
        }
        return files;
    }

    /** Adds a CSCA and one of all that it signs, and returns its Document Signer. */
    private static Party line(String name, String cscaAlgorithm, String signerAlgorithm, Map<String, byte[]> files) {
        Party root = Party.root(cscaAlgorithm);
        var csca = new Csca(root.certificate(), root.algorithm());
        Party ds =
                root.below("DS", signerAlgorithm, subject -> csca.documentSigner(subject, terms(123, 3), List.of("P")));
        Party lists = root.below("Lists", signerAlgorithm, subject -> csca.masterListSigner(subject, terms(24, 12)));
        Party faults =
                root.below("Deviations", signerAlgorithm, subject -> csca.deviationListSigner(subject, terms(24, 12)));
        Party link = root.below("Next CSCA", cscaAlgorithm, subject -> csca.link(subject, terms(180, 48)));
        var revoked = List.of(new Crl.Entry(BigInteger.TEN, START));
        Crl crl = root.sign(csca.crl(BigInteger.ONE, START, START.plus(Duration.ofDays(90)), revoked));
        var master = new MasterListSigner(lists.certificate(), lists.algorithm(), root.certificate());
        var deviation = new DeviationListSigner(faults.certificate(), faults.algorithm(), root.certificate());
        Mode mode = ds.algorithm().postQuantum() ? Mode.POST_QUANTUM : Mode.CLASSICAL;

        files.put(name + "-root.cer", root.certificate().encoded());
        files.put(name + "-link.cer", link.certificate().encoded());
        files.put(name + "-ds.cer", ds.certificate().encoded());
        files.put(name + "-lists.cer", lists.certificate().encoded());
        files.put(
                name + ".csr",
                ds.sign(subject("DS", ds.key()).request(ds.algorithm())).encoded());
        files.put(name + ".crl", crl.encoded());
        files.put(
                name + ".ml",
                lists.sign(master.masterList(List.of(root.certificate()), NOW)).encoded());
        files.put(
                name + ".dl",
                faults.sign(deviation.deviationList(deviations(ds.certificate()), NOW))
                        .encoded());
        files.put(name + ".sod", securityObjects(mode, List.of(ds)).sod().encoded());
        return ds;
    }

    private static List<Deviation> deviations(Certificate ds) {
        var numbered = new AffectedDocuments(
                Optional.of("P"), Optional.empty(), Optional.of(months(1)), Optional.of(Set.of("L898902C3")));
        return List.of(
                new Deviation(
                        AffectedDocuments.signedBy(ds), List.of(Description.of(DeviationType.CHIP, null, "Specimen"))),
                new Deviation(numbered, List.of(Description.of(DeviationType.DG_HASH_WRONG, "DG2", null))));
    }

    private static SecurityObjectSet securityObjects(Mode mode, List<Party> signers) {
        return SodIssuer.of(
                        mode,
                        signers.stream()
                                .map(ds -> new DocumentSigner(ds.certificate(), ds.algorithm()))
                                .toList())
                .draft(DataGroupHashes.ofFiles(Digest.SHA_256, dataGroups().dataGroups()))
                .check()
                .sign(signers.stream().map(Party::key).toList())
                .value();
    }

    private static Subject subject(String name, SigningKey key) {
        return new Subject(
                new NameParts("UT", "Specimen", name).toName(),
                new Contact("csca@utopia.example", "UTO"),
                key.publicKey());
    }

    private static Terms terms(int validMonths, int keyUseMonths) {
        return new Terms(
                months(validMonths), months(keyUseMonths), List.of(URI.create("https://pki.utopia.example/csca.crl")));
    }

    private static Interval months(int count) {
        return new Interval(
                START, START.atOffset(ZoneOffset.UTC).plusMonths(count).toInstant());
    }

    private record Party(SigningKey key, Certificate certificate) {
        static Party root(String algorithm) {
            SigningKey key = ThrowAwayKeys.generate(Algorithms.named(algorithm));
            Draft<Certificate> draft = Csca.root(subject("CSCA " + algorithm, key), key.algorithm(), terms(180, 48));
            return new Party(key, draft.check().sign(key).value());
        }

        Party below(String name, String algorithm, Function<Subject, Draft<Certificate>> draft) {
            SigningKey own = ThrowAwayKeys.generate(Algorithms.named(algorithm));
            return new Party(own, sign(draft.apply(subject(name, own))));
        }

        Algorithm algorithm() {
            return key.algorithm();
        }

        <T> T sign(Draft<T> draft) {
            return draft.check().sign(key).value();
        }
    }
}
