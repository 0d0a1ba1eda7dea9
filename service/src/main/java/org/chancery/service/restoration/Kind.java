package org.chancery.service.restoration;

import java.math.BigInteger;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Words;
import org.chancery.service.highwater.Fact;
import org.chancery.service.installation.Line;

/** The kinds of fact that the mark keeps. Their words stand in its files, so they never change. */
enum Kind {
    /** The subject is a line, and the rank its last CRL's number. */
    CRL("The last CRL of the line"),
    /** The subject is a line and a serial, and the rank the time in seconds. */
    REVOCATION("A revocation"),
    /** A revocation that the signer or the PKD was told of. */
    REVOCATION_HEARD("A revocation that the CSCA reported"),
    /** The subject is a line, and the rank its active generation. */
    CSCA_GENERATION("The active CSCA key of the line"),
    CERTIFICATE("A certificate"),
    KEY("A key"),
    CEREMONY("A ceremony"),
    /** The subject is a peer's fingerprint, and the rank the file's number. */
    FILE_MADE("The last exchange file for the peer"),
    FILE_TAKEN("The last exchange file from the peer"),
    TOKEN_REVOKED("The revocation of an API token"),
    PERSON_DISABLED("The removal of a person");

    private final String title;

    Kind(String title) {
        this.title = title;
    }

    static String describe(Fact fact) {
        return Words.parse(Kind.class, fact.kind()).map(kind -> kind.title).orElse(fact.kind()) + ": " + fact.detail();
    }

    Stream<Fact> in(List<Fact> facts) {
        return facts.stream().filter(fact -> fact.kind().equals(toString()));
    }

    Optional<Long> rank(List<Fact> facts, Object subject) {
        return in(facts)
                .filter(fact -> fact.subject().equals(subject.toString()))
                .map(Fact::rank)
                .max(Comparator.naturalOrder());
    }

    /** For the two kinds of revocation. */
    List<Crl.Entry> entries(List<Fact> facts, Line line) {
        String prefix = line + " ";
        return in(facts)
                .filter(fact -> fact.subject().startsWith(prefix))
                .map(fact -> new Crl.Entry(
                        new BigInteger(fact.subject().substring(prefix.length()), 16),
                        Instant.ofEpochSecond(fact.rank())))
                .toList();
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
