package org.chancery.icao.deviation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;

/** Some documents, and what is wrong with them. */
public record Deviation(AffectedDocuments documents, List<Description> descriptions) {
    /**
     * A deviation that bears on one document.
     *
     * @param certain false where it selects by a fact that is not known of the document
     */
    public record Match(Deviation deviation, boolean certain) {}

    public Deviation {
        descriptions = List.copyOf(descriptions);
    }

    static Deviation read(Element element, Optional<Digest> listDigest) {
        Fields fields = element.fields();
        var deviation = new Deviation(
                AffectedDocuments.read(fields.next(), listDigest),
                fields.next(Tag.SET).children().stream().map(Description::read).toList());
        fields.end();
        return deviation;
    }

    byte[] encoded() {
        return Der.sequence(
                documents.encoded(),
                Der.set(descriptions.stream()
                        .distinct()
                        .map(Description::encoded)
                        .toList()));
    }

    Optional<Match> match(Certificate ds, DocumentFacts document) {
        return switch (documents.include(ds, document)) {
            case NO -> Optional.empty();
            case PERHAPS -> Optional.of(new Match(this, false));
            case YES -> Optional.of(new Match(this, true));
        };
    }

    /** Counts the document numbers, and does not quote them. */
    @Override
    public String toString() {
        return documents + ": "
                + descriptions.stream().map(Description::toString).collect(joining("; "));
    }
}
