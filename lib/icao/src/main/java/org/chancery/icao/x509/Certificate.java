package org.chancery.icao.x509;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.mrz.States;
import org.chancery.icao.x509.internal.CertificateFields;
import org.chancery.icao.x509.internal.Envelope;
import org.chancery.icao.x509.internal.ExtensionList;
import org.chancery.icao.x509.internal.ExtensionValues;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.jspecify.annotations.Nullable;

/**
 * An X.509 certificate. Immutable, and equal to another with the same bytes. An extension whose value is malformed
 * reads as absent.
 */
public final class Certificate {
    private final byte[] encoded;
    private final Envelope envelope;
    private final BigInteger serial;
    private final AlgorithmIdentifier signatureAlgorithm;
    private final Name issuer;
    private final Interval validity;
    private final Name subject;
    private final SubjectPublicKeyInfo publicKey;
    private final ExtensionList extensions;

    // Each is worked out on first use and then kept, since every document asks its signer's certificate.
    private volatile @Nullable VerifyingKey key;
    private volatile @Nullable List<String> documentTypes;
    private volatile @Nullable CertificateKind kind;

    private Certificate(byte[] encoded) {
        var fields = CertificateFields.of(encoded);
        this.encoded = encoded;
        envelope = fields.envelope();
        serial = fields.serial().integer();
        signatureAlgorithm = fields.algorithm().algorithm();
        issuer = new Name(fields.issuer());
        validity = new Interval(Times.read(fields.notBefore()), Times.read(fields.notAfter()));
        subject = new Name(fields.subject());
        publicKey = fields.key().as("a public key", SubjectPublicKeyInfo::getInstance);
        extensions = ExtensionList.of(fields.extensions());
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static Certificate read(byte[] file) {
        return MalformedException.within("Not a certificate", () -> new Certificate(Pem.object(file)));
    }

    /** Exactly as it came, without any PEM armour. */
    public byte[] encoded() {
        return encoded.clone();
    }

    /** SHA-256 of the encoding, as lower-case hex. */
    public String fingerprint() {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(encoded));
    }

    public BigInteger serial() {
        return serial;
    }

    public Name issuer() {
        return issuer;
    }

    public Name subject() {
        return subject;
    }

    public Interval validity() {
        return validity;
    }

    public AlgorithmIdentifier signatureAlgorithm() {
        return signatureAlgorithm;
    }

    public SubjectPublicKeyInfo publicKey() {
        return publicKey;
    }

    /** The subject's key, decoded on first use and then kept. It also describes itself. */
    public VerifyingKey key() {
        VerifyingKey decoded = key;
        if (decoded == null) {
            decoded = VerifyingKey.of(publicKey);
            key = decoded;
        }
        return decoded;
    }

    /** Checks the signature alone: no name, date or trust. */
    public Verdict verify(VerifyingKey issuerKey) {
        return envelope.verify(issuerKey, signatureAlgorithm);
    }

    /** The one that the certificate states, or else the one computed from its key. */
    public KeyIdentifier keyIdentifier() {
        return extensions
                .read(Extension.subjectKeyIdentifier, Element::octets)
                .map(KeyIdentifier::of)
                .orElseGet(() -> KeyIdentifier.of(publicKey));
    }

    public Optional<KeyIdentifier> authorityKeyIdentifier() {
        return extensions
                .read(Extension.authorityKeyIdentifier, ExtensionValues::authorityKeyIdentifier)
                .flatMap(identifier -> identifier.map(KeyIdentifier::of));
    }

    /** When the private key may sign. An end that is left open is that of the validity. */
    public Optional<Interval> keyUsagePeriod() {
        return extensions
                .read(Extension.privateKeyUsagePeriod, ExtensionValues::usagePeriod)
                .map(period -> new Interval(
                        period.notBefore().orElse(validity.notBefore()),
                        period.notAfter().orElse(validity.notAfter())));
    }

    /** The MRZ document codes that a DS may sign; empty if the certificate does not say. */
    public List<String> documentTypes() {
        List<String> types = documentTypes;
        if (types == null) {
            types = List.copyOf(readDocumentTypes());
            documentTypes = types;
        }
        return types;
    }

    private List<String> readDocumentTypes() {
        return extensions
                .read(IcaoIdentifiers.DOCUMENT_TYPE, ExtensionValues::documentTypes)
                .or(() -> extensions.read(IcaoIdentifiers.OLD_DOCUMENT_TYPE, ExtensionValues::documentTypes))
                .orElse(List.of());
    }

    /** One letter covers every code that starts with it (Part 12, 7.1.1.6), and no list at all covers any code. */
    public boolean maySign(String documentCode) {
        List<String> types = documentTypes();
        String code = documentCode.length() == 1 ? documentCode + "<" : documentCode;
        return types.isEmpty() || types.stream().anyMatch(type -> !type.isBlank() && code.startsWith(type.strip()));
    }

    /** The MRZ state code in the subject's alternative name, as written there, such as {@code UTO} or {@code D}. */
    public Optional<String> stateCode() {
        return alternativeName(BCStyle.L);
    }

    /** Whether it is of the state with this MRZ code: by its alternative name, or by its country if it has none. */
    public boolean isOfState(String mrzCode) {
        Optional<String> stated = stateCode().flatMap(States::issuer);
        if (stated.isPresent()) {
            return stated.equals(States.issuer(mrzCode));
        }
        // Most organizations have no country of their own to compare.
        return States.country(mrzCode).stream()
                .allMatch(country ->
                        subject().country().filter(country::equalsIgnoreCase).isPresent());
    }

    /** The issuer's own code beside a state code that several issuers share, such as {@code HKG}. */
    public Optional<String> authorityCode() {
        return alternativeName(BCStyle.ST);
    }

    private Optional<String> alternativeName(ASN1ObjectIdentifier attribute) {
        return extensions.read(Extension.subjectAlternativeName, Name::among).orElse(List.of()).stream()
                .filter(name ->
                        name.first(BCStyle.L).filter(code -> code.length() <= 3).isPresent())
                .findFirst()
                .flatMap(name -> name.first(attribute));
    }

    /** The URLs of the CRL that would list this certificate. */
    public List<String> distributionPoints() {
        return extensions
                .read(Extension.cRLDistributionPoints, ExtensionValues::distributionPoints)
                .orElse(List.of());
    }

    /** The content of an extension's OCTET STRING. */
    public Optional<byte[]> extension(ASN1ObjectIdentifier id) {
        return extensions.find(id).map(entry -> entry.value().clone());
    }

    public List<ASN1ObjectIdentifier> criticalExtensions() {
        return extensions.critical();
    }

    /** Whether the key may sign documents and lists. A certificate without KeyUsage does not restrict it. */
    public boolean allowsDigitalSignature() {
        return !extensions.has(Extension.keyUsage) || keyUsage().get(ExtensionValues.DIGITAL_SIGNATURE);
    }

    /** Real CSCA certificates lack BasicConstraints or KeyUsage, so either will do, or neither in a root. */
    public boolean isCsca() {
        if (keyUsage().get(ExtensionValues.KEY_CERT_SIGN)) {
            return true;
        }
        // Whatever its BasicConstraints say, a key that another has certified for documents alone is a signer's.
        if (keyUsage().get(ExtensionValues.DIGITAL_SIGNATURE)
                && keyUsage().cardinality() == 1
                && !subject.equals(issuer)) {
            return false;
        }
        return extensions
                .read(Extension.basicConstraints, ExtensionValues::basicConstraints)
                .map(ExtensionValues.BasicConstraints::ca)
                .orElseGet(() -> !extensions.has(Extension.keyUsage) && subject.equals(issuer));
    }

    /** What the certificate is meant to be, going by its content. This may cost a signature check. */
    public CertificateKind kind() {
        CertificateKind found = kind;
        if (found == null) {
            found = findKind();
            kind = found;
        }
        return found;
    }

    private CertificateKind findKind() {
        if (isCsca()) {
            return isRoot() ? CertificateKind.ROOT : CertificateKind.LINK;
        }
        List<ASN1ObjectIdentifier> purposes = extensions
                .read(Extension.extendedKeyUsage, ExtensionValues::purposes)
                .orElse(List.of());
        if (purposes.contains(IcaoIdentifiers.MASTER_LIST_SIGNER)) {
            return CertificateKind.MASTER_LIST_SIGNER;
        }
        return purposes.contains(IcaoIdentifiers.DEVIATION_LIST_SIGNER)
                ? CertificateKind.DEVIATION_LIST_SIGNER
                : CertificateKind.DOCUMENT_SIGNER;
    }

    /** Equal names prove nothing: most links have them too. */
    private boolean isRoot() {
        Optional<KeyIdentifier> authority = authorityKeyIdentifier();
        if (subject.equals(issuer) && authority.equals(Optional.of(keyIdentifier()))) {
            return true;
        }
        return key().usable() ? verify(key()).isValid() : subject.equals(issuer) && authority.isEmpty();
    }

    private BitSet keyUsage() {
        return extensions.read(Extension.keyUsage, ExtensionValues::keyUsage).orElseGet(BitSet::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Certificate certificate && Arrays.equals(encoded, certificate.encoded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }

    @Override
    public String toString() {
        return subject + " (serial " + serial.toString(16) + ")";
    }
}
