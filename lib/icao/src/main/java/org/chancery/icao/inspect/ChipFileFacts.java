package org.chancery.icao.inspect;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.VerifyingKey;

/**
 * Explains a data group, EF.COM or EF.CardAccess. JMRTD's readers are not used: on a damaged file they log stack traces,
 * and allocate whatever length it claims.
 */
final class ChipFileFacts {
    /** Doc 9303 Part 11, 9.2. */
    private static final Map<String, String> PROTOCOLS = Map.of(
            "0.4.0.127.0.7.2.2.1", "Chip Authentication key",
            "0.4.0.127.0.7.2.2.2", "Terminal Authentication",
            "0.4.0.127.0.7.2.2.3", "Chip Authentication",
            "0.4.0.127.0.7.2.2.4", "PACE",
            "2.23.136.1.1.5", "Active Authentication");

    private ChipFileFacts() {}

    static void add(byte[] bytes, Facts facts) {
        ElementaryFile file = ElementaryFile.ofTag(Byte.toUnsignedInt(bytes[0])).orElseThrow();
        facts.add("file", file);
        file.dataGroupNumber().ifPresent(number -> facts.add("dataGroup", number));
        facts.add("bytes", bytes.length);
        facts.add("sha256", HexFormat.of().formatHex(Digest.SHA_256.hash(bytes)));
        try {
            content(file, withoutPadding(bytes), facts);
        } catch (IllegalArgumentException e) {
            // Most of the tags are letters, so this may as well be a text.
            throw new MalformedException("Not a known kind of file, or a damaged " + file + ": " + e.getMessage(), e);
        }
    }

    private static Element withoutPadding(byte[] bytes) {
        Element whole = Element.atStartOf(bytes);
        if (IntStream.range(whole.size(), bytes.length).anyMatch(i -> bytes[i] != 0 && bytes[i] != (byte) 0xFF)) {
            throw whole.fault("is followed by other data");
        }
        return whole;
    }

    private static void content(ElementaryFile file, Element whole, Facts facts) {
        switch (file) {
            case COM -> directory(whole, facts);
            case CARD_ACCESS -> protocols(whole, facts);
            case DG1 -> zone(Lds.mrz(whole.encoded()), facts);
            case DG2 -> facts.addAll("faces", Faces.describe(whole));
            case DG14 -> protocols(whole.only(), facts);
            case DG15 ->
                facts.add(
                        "key",
                        VerifyingKey.of(whole.only().as("a public key", SubjectPublicKeyInfo::getInstance))
                                .description());
            // Its content is the state's own affair, and need not be tagged.
            case DG13 -> {}
            default -> facts.add("elements", whole.children().size());
        }
    }

    /** Doc 9303 Part 10, 4.6.1. */
    private static void directory(Element com, Facts facts) {
        List<Element> fields = com.children();
        if (fields.size() != 3) {
            throw com.fault("has " + fields.size() + " members where three belong");
        }
        facts.add("ldsVersion", fields.get(0).text());
        facts.add("unicodeVersion", fields.get(1).text());
        var numbers = new ArrayList<Integer>();
        for (byte tag : fields.get(2).content()) {
            ElementaryFile.ofTag(Byte.toUnsignedInt(tag))
                    .ifPresent(file -> file.dataGroupNumber().ifPresent(numbers::add));
        }
        facts.addAll("dataGroups", numbers);
    }

    private static void zone(Mrz mrz, Facts facts) {
        facts.addAll("mrz", mrz.lines());
        facts.add("documentCode", mrz.documentCode());
        facts.add("issuingState", mrz.issuingState());
        facts.add("documentNumber", mrz.documentNumber());
        facts.add("surname", mrz.primaryIdentifier());
        facts.add("givenNames", mrz.secondaryIdentifier());
        facts.add("nationality", mrz.nationality());
        facts.add("dateOfBirth", mrz.dateOfBirth());
        facts.add("dateOfExpiry", mrz.dateOfExpiry());
        facts.add("checkDigitsRight", mrz.hasRightCheckDigits());
    }

    private static void protocols(Element securityInfos, Facts facts) {
        List<Element> infos = securityInfos.expect(Tag.SET).children();
        facts.addAll("protocols", infos.stream().map(ChipFileFacts::protocol).toList());
    }

    private static String protocol(Element info) {
        String identifier = info.fields().next().oid().getId();
        return PROTOCOLS.entrySet().stream()
                .filter(family -> (identifier + ".").startsWith(family.getKey() + "."))
                .map(family -> family.getValue() + " (" + identifier + ")")
                .findFirst()
                .orElse(identifier);
    }
}
