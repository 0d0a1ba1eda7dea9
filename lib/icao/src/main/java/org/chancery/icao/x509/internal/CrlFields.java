package org.chancery.icao.x509.internal;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;

/** TBSCertList (RFC 5280, 5.1). The version counts from one, as people do. */
public record CrlFields(
        Envelope envelope,
        int version,
        Element algorithm,
        Element issuer,
        Element thisUpdate,
        Optional<Element> nextUpdate,
        Optional<Element> revoked,
        Optional<Element> extensions) {
    public record Entry(Element serial, Element date, Optional<Element> extensions) {
        private static Entry of(Element element) {
            Fields fields = element.fields();
            var entry = new Entry(fields.next(Tag.INTEGER), fields.next(), fields.optional(Tag.SEQUENCE));
            fields.end();
            return entry;
        }
    }

    public static CrlFields of(byte[] encoded) {
        var envelope = Envelope.of(encoded);
        Fields body = envelope.body().fields();
        var fields = new CrlFields(
                envelope,
                body.optional(Tag.INTEGER).map(Element::smallInteger).orElse(0) + 1,
                body.next(Tag.SEQUENCE),
                body.next(Tag.SEQUENCE),
                body.next(),
                body.optional(Tag.UTC_TIME, Tag.GENERALIZED_TIME),
                body.optional(Tag.SEQUENCE),
                body.optional(Tag.constructed(0)).map(Element::only));
        body.end();
        return fields;
    }

    public List<Entry> entries() {
        return revoked.map(Element::longList).orElse(List.of()).stream()
                .map(Entry::of)
                .toList();
    }
}
