package org.chancery.service.csca;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Profile;

/** Another system's CSCA as its files show it, sorted into generations. Every certificate and the CRL verify under one of them. */
record Estate(List<Certificate> roots, List<Signed> others, Crl crl, int crlIssuer) {

    /** A link, a signer's certificate or a further root of the same key, with the index of the root whose key signed it. */
    record Signed(Certificate certificate, int issuer) {
        Profile profile() {
            return Profile.valueOf(certificate.kind().name());
        }
    }

    static Estate of(List<byte[]> certificateFiles, byte[] crlFile) {
        List<Certificate> all = Problem.inField(
                "certificates",
                () -> certificateFiles.stream()
                        .flatMap(file -> Pem.objects(file).stream())
                        .map(Certificate::read)
                        .distinct()
                        .sorted(Comparator.comparing(
                                certificate -> certificate.validity().notBefore()))
                        .toList());
        List<Certificate> roots = latestRootOfEachKey(all);
        List<Signed> others = all.stream()
                .filter(certificate -> !roots.contains(certificate))
                .map(certificate -> new Signed(
                        certificate, signer(roots, certificate::verify, "certificates", certificate.subject())))
                .toList();
        Crl crl = Problem.inField("crl", () -> Crl.read(crlFile));
        if (crl.number()
                .filter(number -> number.signum() < 0 || number.bitLength() > 62)
                .isPresent()) {
            throw Problem.invalid("crl", "its number must be from 0 to 2^62, so that numbers can go on from it");
        }
        return new Estate(roots, others, crl, signer(roots, crl::verify, "crl", "the CRL"));
    }

    /** The generation whose key goes on signing. */
    Certificate current() {
        return roots.getLast();
    }

    Optional<Signed> linkTo(Certificate root) {
        return others.stream()
                .filter(signed -> signed.profile() == Profile.LINK && sameKey(signed.certificate(), root))
                .findFirst();
    }

    /** Where its certificates tell readers to look for the CRL. */
    List<String> crlUrls() {
        return Stream.concat(roots.stream(), others.stream().map(Signed::certificate))
                .flatMap(certificate -> certificate.distributionPoints().stream())
                .distinct()
                .toList();
    }

    private static List<Certificate> latestRootOfEachKey(List<Certificate> oldestFirst) {
        var byKey = new LinkedHashMap<KeyIdentifier, Certificate>();
        oldestFirst.stream()
                .filter(certificate -> certificate.kind() == CertificateKind.ROOT
                        && certificate.verify(certificate.key()).isValid())
                .forEach(root -> byKey.put(KeyIdentifier.of(root.publicKey()), root));
        if (byKey.isEmpty()) {
            throw Problem.invalid("certificates", "there is no self-signed CSCA certificate among them");
        }
        return List.copyOf(byKey.values());
    }

    private static int signer(
            List<Certificate> roots, Function<VerifyingKey, Verdict> verify, String field, Object what) {
        return IntStream.range(0, roots.size())
                .filter(index -> verify.apply(roots.get(index).key()).isValid())
                .findFirst()
                .orElseThrow(() -> Problem.invalid(
                        field, "none of the self-signed certificates given has the key that signed " + what));
    }

    private static boolean sameKey(Certificate one, Certificate other) {
        return KeyIdentifier.of(one.publicKey()).equals(KeyIdentifier.of(other.publicKey()));
    }
}
