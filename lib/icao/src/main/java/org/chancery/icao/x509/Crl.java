package org.chancery.icao.x509;

import java.math.BigInteger;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.x509.internal.CrlFields;
import org.chancery.icao.x509.internal.Envelope;
import org.chancery.icao.x509.internal.ExtensionList;
import org.chancery.icao.x509.internal.ExtensionValues;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/** A certificate revocation list. Immutable. */
public final class Crl {
    private final Envelope envelope;
    private final AlgorithmIdentifier signatureAlgorithm;
    private final Name issuer;
    private final Instant thisUpdate;
    private final Optional<Instant> nextUpdate;
    private final List<Entry> entries;
    private final Map<BigInteger, Entry> bySerial = new HashMap<>();
    private final ExtensionList extensions;

    /** One revoked certificate. Doc 9303 admits no reason code. */
    public record Entry(BigInteger serial, Instant revoked) {}

    private Crl(CrlFields fields) {
        envelope = fields.envelope();
        signatureAlgorithm = fields.algorithm().algorithm();
        issuer = new Name(fields.issuer());
        thisUpdate = Times.read(fields.thisUpdate());
        nextUpdate = fields.nextUpdate().map(Times::read);
        entries = fields.entries().stream()
                .map(entry -> new Entry(entry.serial().integer(), Times.read(entry.date())))
                .toList();
        entries.forEach(entry -> bySerial.putIfAbsent(entry.serial(), entry));
        extensions = ExtensionList.of(fields.extensions());
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static Crl read(byte[] file) {
        return MalformedException.within("Not a CRL", () -> new Crl(CrlFields.of(Pem.object(file))));
    }

    public byte[] encoded() {
        return envelope.whole().encoded();
    }

    public Name issuer() {
        return issuer;
    }

    public Instant thisUpdate() {
        return thisUpdate;
    }

    public Optional<Instant> nextUpdate() {
        return nextUpdate;
    }

    public Optional<BigInteger> number() {
        return extensions.read(Extension.cRLNumber, Element::integer);
    }

    public Optional<KeyIdentifier> authorityKeyIdentifier() {
        return extensions
                .read(Extension.authorityKeyIdentifier, ExtensionValues::authorityKeyIdentifier)
                .flatMap(identifier -> identifier.map(KeyIdentifier::of));
    }

    /** The directory names in IssuerAltName, where a CSCA may list what it was called before. */
    public List<Name> formerNames() {
        return extensions.read(Extension.issuerAlternativeName, Name::among).orElse(List.of());
    }

    public List<Entry> entries() {
        return entries;
    }

    public Optional<Entry> entry(BigInteger serial) {
        return Optional.ofNullable(bySerial.get(serial));
    }

    public List<ASN1ObjectIdentifier> criticalExtensions() {
        return extensions.critical();
    }

    public AlgorithmIdentifier signatureAlgorithm() {
        return signatureAlgorithm;
    }

    /** Checks the signature alone: no name, date or trust. */
    public Verdict verify(VerifyingKey issuerKey) {
        return envelope.verify(issuerKey, signatureAlgorithm);
    }
}
