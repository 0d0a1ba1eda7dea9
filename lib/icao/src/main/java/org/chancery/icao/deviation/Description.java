package org.chancery.icao.deviation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong. A state may use types of its own, so the type is kept as its identifier.
 *
 * @param part the field or file at fault, such as {@code DG2}, {@code dateOfBirth} or an extension's identifier
 * @param text the state's own words
 */
public record Description(ASN1ObjectIdentifier id, Optional<String> part, Optional<String> text) {
    private static final int PARAMETERS = Tag.constructed(0);

    /** Throws {@link IllegalArgumentException} if the part is not one that the type can name. */
    public static Description of(DeviationType type, @Nullable String part, @Nullable String text) {
        return new Description(
                type.id(), Optional.ofNullable(part).map(type.parts()::named), Optional.ofNullable(text));
    }

    public Optional<DeviationType> type() {
        return DeviationType.of(id);
    }

    static Description read(Element element) {
        Fields fields = element.fields();
        Optional<String> text =
                fields.optional(Tag.PRINTABLE_STRING, Tag.UTF8_STRING).map(Element::text);
        ASN1ObjectIdentifier id = fields.next().oid();
        Optional<String> part = fields.optional(PARAMETERS, Tag.primitive(0))
                .map(Description::untagged)
                .flatMap(partsOf(id)::read);
        fields.optional(Tag.constructed(1), Tag.primitive(1));
        fields.end();
        return new Description(id, part, text);
    }

    /** A tag on ANY is explicit, but a writer that puts it in place of the INTEGER's is understood. */
    private static Element untagged(Element parameters) {
        boolean explicit = parameters.isConstructed() && parameters.children().size() == 1;
        if (explicit) {
            return parameters.only();
        }
        boolean number = !parameters.isConstructed() && parameters.content().length == 1;
        return number ? Element.of(Der.retagged(Tag.INTEGER, parameters.encoded())) : parameters;
    }

    private static Parts partsOf(ASN1ObjectIdentifier id) {
        return DeviationType.of(id).map(DeviationType::parts).orElse(Parts.NONE);
    }

    byte[] encoded() {
        var fields = new ArrayList<byte[]>();
        text.ifPresent(words -> fields.add(Der.tagged(Tag.PRINTABLE_STRING, words.getBytes(UTF_8))));
        fields.add(Der.of(id));
        part.ifPresent(name -> fields.add(Der.tagged(PARAMETERS, partsOf(id).encoded(name))));
        return Der.sequence(fields);
    }

    @Override
    public String toString() {
        return type().map(DeviationType::words).orElse("a deviation of type " + id)
                + part.map(name -> " (" + name + ")").orElse("")
                + text.map(words -> ", \"" + words + "\"").orElse("");
    }
}
