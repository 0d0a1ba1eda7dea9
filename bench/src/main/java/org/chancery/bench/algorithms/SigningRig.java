package org.chancery.bench.algorithms;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.internal.plan.Specimen;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.jspecify.annotations.Nullable;

/** An entry of the catalogue, through the code that the service runs. */
final class SigningRig implements Rig {
    private final byte[] message = new byte[MESSAGE_BYTES];
    private final Algorithm algorithm;
    private final FleetingKeys keys;

    // Each takes seconds with some algorithms, so what one operation made serves the next.
    private @Nullable SigningKey key;
    private byte @Nullable [] signature;
    private @Nullable Certificate issued;

    /** With a vault for each of the algorithm's parts, or with none for software. */
    SigningRig(Algorithm algorithm, List<Vault> vaults) {
        this.algorithm = algorithm;
        this.keys = new FleetingKeys(algorithm, vaults);
    }

    @Override
    public Work prepare(Operation operation) {
        return switch (operation) {
            case GENERATE -> new Work(this::generate, keys::keepOnlyTheLast);
            case SIGN -> signing(key());
            case VERIFY -> verifying(key());
            case REQUEST -> requesting(key());
            case ISSUE -> issuing(key());
            case VALIDATE -> validating(key());
            case ENCAPSULATE, DECAPSULATE -> throw new IllegalArgumentException(algorithm + " only signs");
        };
    }

    @Override
    public Size size() {
        return new Size(
                algorithm.name(),
                Kind.CATALOGUE,
                algorithm.standing(),
                publicKey().getPublicKeyData().getOctets().length,
                algorithm.signatureLength(),
                Paperwork.root(algorithm, publicKey()).encoded().length);
    }

    Algorithm algorithm() {
        return algorithm;
    }

    SubjectPublicKeyInfo publicKey() {
        return key().publicKey();
    }

    @Override
    public void close() {
        keys.close();
    }

    private SigningKey key() {
        return key == null ? generate() : key;
    }

    private SigningKey generate() {
        signature = null;
        issued = null;
        key = keys.generate();
        return key;
    }

    /** The first signature is checked off the clock, so that no time is reported for signing wrongly. */
    private Work signing(SigningKey signer) {
        var verifier = VerifyingKey.of(signer.publicKey());
        var checked = new AtomicBoolean();
        return new Work(() -> sign(signer), () -> {
            if (!checked.getAndSet(true)) {
                verify(verifier, signatureBy(signer));
            }
        });
    }

    private byte[] sign(SigningKey signer) {
        signature = signer.sign(message);
        return signature;
    }

    private byte[] signatureBy(SigningKey signer) {
        return signature == null ? sign(signer) : signature;
    }

    private Work verifying(SigningKey signer) {
        var verifier = VerifyingKey.of(signer.publicKey());
        byte[] signed = signatureBy(signer);
        return Work.of(() -> verify(verifier, signed));
    }

    private Verdict verify(VerifyingKey verifier, byte[] signed) {
        Verdict verdict = verifier.verify(algorithm.signatureIdentifier(), message, signed);
        if (!verdict.isValid()) {
            throw new VaultException("The vault made a signature that does not verify");
        }
        return verdict;
    }

    private Work requesting(SigningKey signer) {
        Subject subject = Paperwork.signer(signer.publicKey());
        return Work.of(() -> subject.request(algorithm).check().sign(signer));
    }

    private Work issuing(SigningKey signer) {
        var csca = new Csca(Paperwork.root(algorithm, signer.publicKey()), algorithm);
        return Work.of(() -> {
            issued = Paperwork.issue(csca, signer);
            return issued;
        });
    }

    private Work validating(SigningKey signer) {
        Certificate root = Paperwork.root(algorithm, signer.publicKey());
        byte[] file = (issued == null ? Paperwork.issue(new Csca(root, algorithm), signer) : issued).encoded();
        return Work.of(() -> validate(file, root));
    }

    /** As for a DS certificate that is met for the first time, under a CSCA that is known. */
    private static Certificate validate(byte[] file, Certificate root) {
        Certificate certificate = Certificate.read(file);
        boolean valid = certificate.issuer().equals(root.subject())
                && certificate.verify(root.key()).isValid()
                && certificate.validity().contains(Specimen.ISSUED)
                && certificate.kind() == CertificateKind.DOCUMENT_SIGNER
                && certificate.allowsDigitalSignature();
        if (!valid) {
            throw new IllegalStateException("A certificate that was just issued is not valid");
        }
        return certificate;
    }
}
