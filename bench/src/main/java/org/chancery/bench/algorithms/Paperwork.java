package org.chancery.bench.algorithms;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.internal.plan.Specimen;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;

/** The certificates and EF.SOD of the rehearsal's specimen, with other algorithms in place of its own. */
final class Paperwork {
    // Places in a TBSCertificate (RFC 5280, 4.1).
    private static final int SIGNATURE_ALGORITHM = 2;
    private static final int PUBLIC_KEY = 6;

    private static final Algorithm USUAL = Algorithms.named("ML-DSA-44");
    private static final Specimen SPECIMEN = Specimen.of(
            new Road(Mode.POST_QUANTUM, List.of(new Road.Pairing(USUAL, USUAL))),
            new Conditions(ChipCapacity.GENERIC, Conditions.SMALLEST_PORTRAIT, Conditions.SHORT_BLOCK));
    private static final Certificate CSCA = SPECIMEN.chains().getFirst().csca();
    private static final Certificate DS = SPECIMEN.chains().getFirst().ds();
    private static final Contact CONTACT = new Contact("csca@passports.utopia.example", "UTO");
    private static final Subject DS_SUBJECT = signer(DS.publicKey());
    private static final Terms DS_TERMS = new Terms(
            DS.validity(),
            DS.keyUsagePeriod().orElseThrow(),
            DS.distributionPoints().stream().map(URI::create).toList());

    private Paperwork() {}

    static Subject signer(SubjectPublicKeyInfo key) {
        return new Subject(DS.subject(), CONTACT, key);
    }

    /** Prepared, linted, signed and verified. Its subject is always one ML-DSA-44 key, so that only the issuer differs. */
    static Certificate issue(Csca csca, SigningKey key) {
        return csca.documentSigner(DS_SUBJECT, DS_TERMS, DS.documentTypes())
                .check()
                .sign(key)
                .value();
    }

    /** A {@linkplain #standIn stand-in} for this key's self-signed certificate. */
    static Certificate root(Algorithm algorithm, SubjectPublicKeyInfo key) {
        return standIn(CSCA, algorithm, key);
    }

    static Pairing pairing(Algorithm csca, Algorithm ds, SubjectPublicKeyInfo dsKey) {
        Certificate certificate = standIn(DS, csca, dsKey);
        var issuer = SodIssuer.of(
                ds.postQuantum() ? Mode.POST_QUANTUM : Mode.CLASSICAL, List.of(new DocumentSigner(certificate, ds)));
        var hashes = DataGroupHashes.ofFiles(ds.digest(), SPECIMEN.files().dataGroups());
        int sod = Objects.requireNonNull(issuer.largestSizes(hashes).get(ElementaryFile.SOD));
        return new Pairing(csca.name(), ds.name(), certificate.encoded().length, sod);
    }

    /**
     * The certificate with another key and issuer's algorithm, and zeros for that algorithm's longest signature. Really
     * signing every pairing would take SLH-DSA many minutes, and the sizes would vary from run to run.
     */
    private static Certificate standIn(Certificate model, Algorithm issuer, SubjectPublicKeyInfo key) {
        ASN1Encodable body = ASN1Sequence.getInstance(model.encoded()).getObjectAt(0);
        ASN1Encodable[] fields = ASN1Sequence.getInstance(body).toArray();
        fields[SIGNATURE_ALGORITHM] = issuer.signatureIdentifier();
        fields[PUBLIC_KEY] = key;
        ASN1Encodable[] whole = {
            new DERSequence(fields), issuer.signatureIdentifier(), new DERBitString(new byte[issuer.signatureLength()])
        };
        try {
            return Certificate.read(new DERSequence(whole).getEncoded());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
