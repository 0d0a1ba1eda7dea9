package org.chancery.service.restoration;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Algorithms;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;

/** The files that officers bring, each verified under a CSCA key that the database knows, or that such a key has linked. */
record Evidence(Map<Line, Published> crls, List<Certificate> certificates) {
    /**
     * A line's last published CRL.
     *
     * @param roles those that know the key that signed it
     * @param linked its key is known only from a link that was brought with it
     */
    record Published(Crl crl, Set<ServiceRole> roles, boolean linked) {
        long number() {
            return crl.number()
                    .orElse(BigInteger.ZERO)
                    .min(BigInteger.valueOf(Long.MAX_VALUE))
                    .longValue();
        }
    }

    static Evidence of(List<byte[]> crlFiles, List<byte[]> certificateFiles, List<Holdings.Root> roots) {
        List<Certificate> certificates = certificateFiles.stream()
                .map(file -> Problem.inField("certificates", () -> Certificate.read(file)))
                .distinct()
                .toList();
        List<Holdings.Root> all = withLinks(roots, certificates);
        for (Certificate certificate : certificates) {
            if (thatSigned(all, certificate::verify).noneMatch(root -> root.role() == ServiceRole.CSCA)) {
                throw Problem.invalid("certificates", certificate.subject() + " was not issued by this installation");
            }
        }
        var crls = new EnumMap<Line, Published>(Line.class);
        for (byte[] file : crlFiles) {
            Crl crl = Problem.inField("crls", () -> Crl.read(file));
            List<Holdings.Root> issuers = thatSigned(all, crl::verify).toList();
            if (issuers.isEmpty()) {
                throw Problem.invalid(
                        "crls",
                        "no CSCA key that the database knows has signed the CRL of " + crl.issuer()
                                + ". After a rollover that it has forgotten, a CSCA needs the link certificate too,"
                                + " and a signer or a PKD the CSCA's exchange files again");
            }
            var published = new Published(
                    crl,
                    issuers.stream().map(Holdings.Root::role).collect(Collectors.toSet()),
                    issuers.stream().noneMatch(roots::contains));
            Line line = issuers.getFirst().line();
            if (crls.put(line, published) != null) {
                throw Problem.invalid("crls", "two are of the " + line + " line; give only the last");
            }
        }
        return new Evidence(crls, certificates);
    }

    private static List<Holdings.Root> withLinks(List<Holdings.Root> roots, List<Certificate> certificates) {
        var all = new ArrayList<>(roots);
        var links = new ArrayList<>(
                certificates.stream().filter(Certificate::isCsca).toList());
        // Each round takes in those that the last has made verifiable.
        for (int round = links.size(); round > 0; round--) {
            for (Certificate link : List.copyOf(links)) {
                if (thatSigned(all, link::verify).anyMatch(root -> root.role() == ServiceRole.CSCA)) {
                    Algorithms.forKey(link.publicKey()).stream()
                            .findFirst()
                            .ifPresent(algorithm ->
                                    all.add(new Holdings.Root(ServiceRole.CSCA, Line.of(algorithm), link)));
                    links.remove(link);
                }
            }
        }
        return all;
    }

    private static Stream<Holdings.Root> thatSigned(
            List<Holdings.Root> roots, Function<VerifyingKey, Verdict> signature) {
        return roots.stream()
                .filter(root -> signature.apply(root.certificate().key()).isValid());
    }
}
