package org.chancery.icao.internal.anchoring;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.verification.Verdict;

/**
 * What a master list or a deviation list says of its own signature. Whether the signer is trusted is another matter.
 *
 * @param fault why the list can never count
 * @param warnings what is irregular about a valid signature
 */
public record ListSignature(
        Optional<Certificate> signer, Optional<Instant> signedAt, Optional<String> fault, List<String> warnings) {

    /** Of several signers the first sound one stands for the list. The kind is the one that may sign it. */
    public static ListSignature of(SignedData list, CertificateKind kind) {
        List<ListSignature> all =
                list.signers().stream().map(signer -> of(signer, kind)).toList();
        return all.stream()
                .filter(signature -> signature.fault().isEmpty())
                .findFirst()
                .or(() -> all.stream().findFirst())
                .orElseGet(() -> new ListSignature(
                        Optional.empty(), Optional.empty(), Optional.of("it is not signed"), List.of()));
    }

    private static ListSignature of(Signer signer, CertificateKind kind) {
        Optional<Certificate> certificate = signer.certificate();
        Optional<Instant> signedAt = signer.signingTime();
        if (certificate.isEmpty()) {
            String fault = "its signer's certificate (" + signer.id() + ") is not embedded";
            return new ListSignature(certificate, signedAt, Optional.of(fault), List.of());
        }
        Verdict verdict = signer.verify(certificate.get().key());
        Optional<String> fault = switch (verdict) {
            case Verdict.Valid _ -> unfitness(certificate.get(), kind, signedAt);
            case Verdict.Invalid(String reason) -> Optional.of("its signature is invalid: " + reason);
            case Verdict.Unsupported(String reason) -> Optional.of("its signature cannot be checked: " + reason);
        };
        return new ListSignature(
                certificate, signedAt, fault, verdict instanceof Verdict.Valid valid ? valid.warnings() : List.of());
    }

    /** Without the test of its kind, any DS key in any print shop could sign a state's list. */
    private static Optional<String> unfitness(Certificate signer, CertificateKind kind, Optional<Instant> signedAt) {
        if (signer.kind() != kind) {
            return Optional.of("it is signed by a " + signer.kind() + ", not by a " + kind);
        }
        return signedAt.filter(time -> !signer.validity().contains(time))
                .map(time -> "it was signed at " + time + ", when its signer's certificate was not valid");
    }
}
