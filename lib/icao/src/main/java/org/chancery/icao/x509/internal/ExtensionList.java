package org.chancery.icao.x509.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;

/** Extensions in the order that they came, repeated ones included. */
public record ExtensionList(List<Entry> entries) {
    /** The arc of all standard extensions, which is itself none. */
    private static final ASN1ObjectIdentifier UNREADABLE = new ASN1ObjectIdentifier("2.5.29");

    /** DER leaves out a criticality of FALSE; {@code spellsDefault} says that it was written. */
    public record Entry(ASN1ObjectIdentifier id, boolean critical, boolean spellsDefault, byte[] value) {
        /** One that cannot be read may have been critical, so it stands as an unknown critical one. */
        private static Entry of(Element element) {
            try {
                return read(element);
            } catch (MalformedException e) {
                return new Entry(UNREADABLE, true, false, element.encoded());
            }
        }

        private static Entry read(Element element) {
            Fields fields = element.fields();
            ASN1ObjectIdentifier id = fields.next().oid();
            Optional<Boolean> critical = fields.optional(Tag.BOOLEAN).map(Element::bool);
            byte[] value = fields.next().octets();
            fields.end();
            return new Entry(id, critical.orElse(false), !critical.orElse(true), value);
        }
    }

    public static ExtensionList of(Optional<Element> sequence) {
        List<Element> members =
                sequence.map(list -> list.expect(Tag.SEQUENCE).children()).orElse(List.of());
        return new ExtensionList(members.stream().map(Entry::of).toList());
    }

    public Optional<Entry> find(ASN1ObjectIdentifier id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    public boolean has(ASN1ObjectIdentifier id) {
        return find(id).isPresent();
    }

    public List<ASN1ObjectIdentifier> critical() {
        return entries.stream().filter(Entry::critical).map(Entry::id).toList();
    }

    /** Throws if the value is malformed. */
    public Optional<Element> value(ASN1ObjectIdentifier id) {
        return find(id).map(entry -> Element.of(entry.value()));
    }

    /** Empty also if the value is malformed: one bad extension does not hide the rest, and lint reports it. */
    public <T> Optional<T> read(ASN1ObjectIdentifier id, Function<Element, T> reader) {
        try {
            return value(id).map(reader);
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }
}
