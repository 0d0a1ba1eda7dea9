package org.chancery.agent;

import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import net.sf.scuba.tlv.TLVUtil;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Draft;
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
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.DG14File;

/** A post-quantum CSCA and DS that issue Doc 9303's specimen passport. */
public final class Utopia {
    public static final Mrz SPECIMEN = Mrz.parse("""
            PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<
            L898902C36UTO7408122F3404159ZE184226B<<<<<16
            """);
    public static final PACEInfo PACE = new PACEInfo(SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128, 2, 13);

    private final Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS).minus(Duration.ofHours(1));
    private final SigningKey cscaKey;
    private final SigningKey signerKey;
    private final Certificate root;
    private final Csca csca;
    private final Certificate signer;

    public Utopia() {
        this("ML-DSA-87", "ML-DSA-44");
    }

    public Utopia(String cscaAlgorithm, String signerAlgorithm) {
        cscaKey = ThrowAwayKeys.generate(Algorithms.named(cscaAlgorithm));
        signerKey = ThrowAwayKeys.generate(Algorithms.named(signerAlgorithm));
        root = signed(Csca.root(subject("CSCA", cscaKey), cscaKey.algorithm(), terms(1500, 5400)), cscaKey);
        csca = new Csca(root, cscaKey.algorithm());
        signer = signed(csca.documentSigner(subject("DS", signerKey), terms(90, 3750), List.of("P")), cscaKey);
    }

    public Certificate root() {
        return root;
    }

    Crl crl(boolean revokingTheSigner) {
        List<Crl.Entry> entries = revokingTheSigner ? List.of(new Crl.Entry(signer.serial(), start)) : List.of();
        return signed(csca.crl(BigInteger.ONE, start, start.plus(Duration.ofDays(60)), entries), cscaKey);
    }

    public DocumentFiles passport() {
        return passport(SPECIMEN, 2000, PACE);
    }

    /** Nothing here looks into DG2, so it holds noise. */
    public DocumentFiles passport(Mrz mrz, int faceBytes, PACEInfo pace) {
        byte[] face = new byte[faceBytes];
        new Random(faceBytes).nextBytes(face);
        byte[] zone = TLVUtil.wrapDO(0x5F1F, mrz.text().getBytes(StandardCharsets.US_ASCII));
        return signed(DocumentFiles.empty()
                .with(ElementaryFile.CARD_ACCESS, new CardAccessFile(List.of(pace)).getEncoded())
                .with(ElementaryFile.DG1, TLVUtil.wrapDO(ElementaryFile.DG1.tag(), zone))
                .with(ElementaryFile.DG2, TLVUtil.wrapDO(ElementaryFile.DG2.tag(), face))
                .with(ElementaryFile.DG14, new DG14File(List.of(pace)).getEncoded()));
    }

    /** With an EF.COM and an EF.SOD for their data groups. */
    public DocumentFiles signed(DocumentFiles groups) {
        DocumentFiles files = Lds.withCom(groups);
        var draft = new DocumentSigner(signer, signerKey.algorithm())
                .securityObject(DataGroupHashes.ofFiles(Digest.SHA_512, files.dataGroups()));
        return files.with(ElementaryFile.SOD, signed(draft, signerKey).encoded());
    }

    private Terms terms(int daysOfUse, int daysValid) {
        return new Terms(
                new Interval(start, start.plus(Duration.ofDays(daysValid))),
                new Interval(start, start.plus(Duration.ofDays(daysOfUse))),
                List.of(URI.create("https://csca.utopia.example/UTO.crl")));
    }

    private static Subject subject(String name, SigningKey key) {
        return new Subject(
                new NameParts("UT", "Utopia", name).toName(),
                new Contact("csca@utopia.example", "UTO"),
                key.publicKey());
    }

    private static <T> T signed(Draft<T> draft, SigningKey key) {
        return draft.check().sign(key).value();
    }
}
