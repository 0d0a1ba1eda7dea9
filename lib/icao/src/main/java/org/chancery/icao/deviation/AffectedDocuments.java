package org.chancery.icao.deviation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Digest;

/**
 * Which documents a deviation is about: those that meet every selector that is present.
 *
 * @param code an MRZ document code; one letter, alone or before a space, covers every code that starts with it
 * @param issued from the first to the last issue
 */
public record AffectedDocuments(
        Optional<String> code, Optional<DsReference> signer, Optional<Interval> issued, Optional<Set<String>> numbers) {
    private static final int CODE = Tag.primitive(0);
    private static final int ISSUER_AND_SERIAL = Tag.constructed(1);
    private static final int KEY_IDENTIFIER = Tag.primitive(2);
    private static final int CERTIFICATE_DIGEST = Tag.primitive(3);
    private static final int ISSUED = Tag.constructed(4);
    private static final int NUMBERS = Tag.constructed(5);

    /** In this order, so that all selectors together answer as the least of them. */
    enum Answer {
        NO,
        PERHAPS,
        YES;

        static Answer of(Optional<Boolean> known) {
            return known.map(yes -> yes ? YES : NO).orElse(PERHAPS);
        }
    }

    public AffectedDocuments {
        code = code.map(String::strip);
        numbers =
                numbers.map(all -> all.stream().map(AffectedDocuments::plain).collect(Collectors.toUnmodifiableSet()));
    }

    public static AffectedDocuments signedBy(Certificate ds) {
        return new AffectedDocuments(
                Optional.empty(), Optional.of(DsReference.to(ds)), Optional.empty(), Optional.empty());
    }

    /** Without a selector, a deviation is about all the state's documents. */
    public boolean all() {
        return code.isEmpty() && signer.isEmpty() && issued.isEmpty() && numbers.isEmpty();
    }

    Answer include(Certificate ds, DocumentFacts document) {
        return Stream.of(
                        code.map(listed -> Answer.of(document.code().map(own -> (own + "<").startsWith(listed)))),
                        signer.map(listed -> listed.names(ds) ? Answer.YES : Answer.NO),
                        issued.map(period -> issuedIn(period, ds, document)),
                        numbers.map(listed -> Answer.of(document.number().map(own -> listed.contains(plain(own))))))
                .flatMap(Optional::stream)
                .min(Comparator.naturalOrder())
                .orElse(Answer.YES);
    }

    /** Where the date of issue is not known, it lies within the time in which the DS could sign. */
    private static Answer issuedIn(Interval period, Certificate ds, DocumentFacts document) {
        if (document.issued().isPresent()) {
            LocalDate day = document.issued().get();
            return day.isBefore(dayOf(period.notBefore())) || day.isAfter(dayOf(period.notAfter()))
                    ? Answer.NO
                    : Answer.YES;
        }
        Interval use = ds.keyUsagePeriod().orElseGet(ds::validity);
        if (use.notAfter().isBefore(period.notBefore()) || use.notBefore().isAfter(period.notAfter())) {
            return Answer.NO;
        }
        return period.contains(use.notBefore()) && period.contains(use.notAfter()) ? Answer.YES : Answer.PERHAPS;
    }

    private static LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    /** The MRZ's filler is no PrintableString character, so states write a space for it or leave it out. */
    private static String plain(String number) {
        return number.replace("<", "").replace(" ", "").toUpperCase(Locale.ROOT);
    }

    static AffectedDocuments read(Element element, Optional<Digest> listDigest) {
        Fields fields = element.fields();
        var documents = new AffectedDocuments(
                fields.optional(CODE).map(Element::text),
                fields.optional(ISSUER_AND_SERIAL, KEY_IDENTIFIER, CERTIFICATE_DIGEST)
                        .map(id -> reference(id, listDigest)),
                fields.optional(ISSUED).map(AffectedDocuments::period),
                fields.optional(NUMBERS)
                        .map(set -> set.longList().stream().map(Element::text).collect(Collectors.toSet())));
        fields.end();
        return documents;
    }

    private static DsReference reference(Element id, Optional<Digest> listDigest) {
        if (id.tag() == KEY_IDENTIFIER) {
            return new DsReference.ById(new SignerId.SubjectKey(KeyIdentifier.of(id.content())));
        }
        if (id.tag() == CERTIFICATE_DIGEST) {
            return new DsReference.ByDigest(listDigest, HexFormat.of().formatHex(id.content()));
        }
        List<Element> pair = pair(id);
        return new DsReference.ById(new SignerId.IssuerAndSerial(
                Name.read(pair.getFirst().encoded()), pair.getLast().integer()));
    }

    private static Interval period(Element period) {
        List<Element> pair = pair(period);
        return new Interval(Times.read(pair.getFirst()), Times.read(pair.getLast()));
    }

    /** The tags are implicit, but a writer that takes them for explicit is understood. */
    private static List<Element> pair(Element tagged) {
        List<Element> members = tagged.children().size() == 1 ? tagged.only().children() : tagged.children();
        if (members.size() != 2) {
            throw tagged.fault("has " + members.size() + " members where two belong");
        }
        return members;
    }

    byte[] encoded() {
        return Der.sequence(Stream.of(
                        code.map(listed ->
                                Der.tagged(CODE, "%-2s".formatted(listed).getBytes(UTF_8))),
                        signer.map(AffectedDocuments::encodedReference),
                        issued.map(period -> Der.tagged(
                                ISSUED,
                                Times.encodeGeneralized(Tag.GENERALIZED_TIME, period.notBefore()),
                                Times.encodeGeneralized(Tag.GENERALIZED_TIME, period.notAfter()))),
                        numbers.map(AffectedDocuments::encodedNumbers))
                .flatMap(Optional::stream)
                .toList());
    }

    private static byte[] encodedReference(DsReference signer) {
        return switch (signer) {
            case DsReference.ById(SignerId.IssuerAndSerial(var issuer, var serial)) ->
                Der.tagged(ISSUER_AND_SERIAL, issuer.encoded(), Der.integer(serial));
            case DsReference.ById(SignerId.SubjectKey(var key)) -> Der.tagged(KEY_IDENTIFIER, key.bytes());
            case DsReference.ByDigest by ->
                Der.tagged(CERTIFICATE_DIGEST, HexFormat.of().parseHex(by.hex()));
        };
    }

    private static byte[] encodedNumbers(Set<String> numbers) {
        List<byte[]> members = numbers.stream()
                .map(number -> Der.tagged(Tag.PRINTABLE_STRING, number.getBytes(UTF_8)))
                .toList();
        return Der.retagged(NUMBERS, Der.set(members));
    }

    /** Counts the document numbers, and does not quote them. */
    @Override
    public String toString() {
        String which = numbers.map(listed -> listed.size() + " listed document" + (listed.size() == 1 ? "" : "s"))
                .orElse("all documents");
        return which
                + code.map(listed -> " of code " + listed).orElse("")
                + signer.map(listed -> " signed by " + listed).orElse("")
                + issued.map(period -> " issued from " + dayOf(period.notBefore()) + " to " + dayOf(period.notAfter()))
                        .orElse("");
    }
}
