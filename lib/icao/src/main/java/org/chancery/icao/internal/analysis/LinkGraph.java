package org.chancery.icao.internal.analysis;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.verification.VerifyingKey;

/** Which CSCA key signed which. Names and key identifiers only suggest whom to try; the signature decides. */
final class LinkGraph {
    enum Role {
        SELF_SIGNED("self-signed"),
        LINK("link"),
        NO_ISSUER("link whose issuer is absent");

        private final String words;

        Role(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** A key belongs to a country, so that no chain crosses a border. */
    private record Node(String country, VerifyingKey key) {
        static Node of(Certificate certificate) {
            return new Node(Survey.countryOf(certificate), certificate.key());
        }
    }

    private final Map<Node, List<Certificate>> byNode;
    private final Map<String, List<Certificate>> byCountry;
    private final Map<Certificate, Certificate> issuers = new HashMap<>();
    private final Map<Node, Set<Node>> neighbours = new HashMap<>();

    LinkGraph(List<Certificate> cscas) {
        byNode = cscas.stream().collect(groupingBy(Node::of));
        byCountry = cscas.stream().collect(groupingBy(Survey::countryOf));
        cscas.forEach(csca -> issuerOf(csca).ifPresent(issuer -> join(csca, issuer)));
    }

    Role roleOf(Certificate csca) {
        Certificate issuer = issuers.get(csca);
        if (issuer == null) {
            // The signature of an algorithm that is not known can only be taken at its word.
            return !csca.key().usable() && csca.kind() == CertificateKind.ROOT ? Role.SELF_SIGNED : Role.NO_ISSUER;
        }
        return issuer.key().equals(csca.key()) ? Role.SELF_SIGNED : Role.LINK;
    }

    List<Analysis.Chain> chains() {
        var placed = new HashSet<Node>();
        var chains = new ArrayList<Analysis.Chain>();
        for (Node start : byNode.keySet()) {
            if (placed.add(start)) {
                chains.add(chainFrom(start, placed));
            }
        }
        chains.sort(Comparator.comparing(Analysis.Chain::country)
                .thenComparing(chain -> chain.keys().getFirst(), byAge()));
        return List.copyOf(chains);
    }

    private Optional<Certificate> issuerOf(Certificate csca) {
        List<Certificate> compatriots =
                byCountry.getOrDefault(csca.issuer().country().orElse(Survey.countryOf(csca)), List.of());
        Optional<KeyIdentifier> authority = csca.authorityKeyIdentifier();
        Stream<Certificate> identified =
                compatriots.stream().filter(other -> authority.equals(Optional.of(other.keyIdentifier())));
        Stream<Certificate> named =
                compatriots.stream().filter(other -> other.subject().equals(csca.issuer()));
        var tried = new HashSet<VerifyingKey>();
        return Stream.concat(Stream.concat(identified, Stream.of(csca)), named)
                .filter(other ->
                        tried.add(other.key()) && csca.verify(other.key()).isValid())
                .findFirst();
    }

    private void join(Certificate csca, Certificate issuer) {
        issuers.put(csca, issuer);
        Node from = Node.of(issuer);
        Node to = Node.of(csca);
        if (from.country().equals(to.country())) {
            neighbours.computeIfAbsent(from, _ -> new HashSet<>()).add(to);
            neighbours.computeIfAbsent(to, _ -> new HashSet<>()).add(from);
        }
    }

    private Analysis.Chain chainFrom(Node start, Set<Node> placed) {
        var members = new ArrayList<>(List.of(start));
        for (int i = 0; i < members.size(); i++) {
            neighbours.getOrDefault(members.get(i), Set.of()).stream()
                    .filter(placed::add)
                    .forEach(members::add);
        }
        return new Analysis.Chain(
                start.country(),
                members.stream().map(this::generation).sorted(byAge()).toList());
    }

    private Analysis.Generation generation(Node node) {
        List<Certificate> own = Objects.requireNonNull(byNode.get(node));
        Certificate face = faceOf(node);
        List<String> linkedFrom = own.stream()
                .filter(certificate -> roleOf(certificate) == Role.LINK)
                .map(link -> faceOf(Node.of(Objects.requireNonNull(issuers.get(link))))
                        .keyIdentifier()
                        .hex())
                .distinct()
                .sorted()
                .toList();
        return new Analysis.Generation(
                face.keyIdentifier().hex(),
                face.subject().toString(),
                face.key().description(),
                face.validity().notBefore(),
                Collections.max(own.stream()
                        .map(certificate -> certificate.validity().notAfter())
                        .toList()),
                roleOf(face) == Role.SELF_SIGNED,
                linkedFrom);
    }

    /** The certificate that stands for a key: its first root, or else its first link. */
    private Certificate faceOf(Node node) {
        return Collections.min(
                Objects.requireNonNull(byNode.get(node)),
                Comparator.comparing(this::roleOf)
                        .thenComparing(certificate -> certificate.validity().notBefore())
                        .thenComparing(Certificate::fingerprint));
    }

    private static Comparator<Analysis.Generation> byAge() {
        return Comparator.comparing(Analysis.Generation::notBefore).thenComparing(Analysis.Generation::keyIdentifier);
    }
}
