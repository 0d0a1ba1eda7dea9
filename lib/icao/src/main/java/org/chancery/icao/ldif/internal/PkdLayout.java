package org.chancery.icao.ldif.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.icao.ldif.internal.PkdEntry.Value;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Digest;

/**
 * Files objects as the ICAO PKD does: {@code cn=ISSUER+sn=SERIAL,o=dsc,c=XX,dc=data,BASE}. One instance lays out one
 * tree, on one thread, and remembers the names that it has given out.
 */
public final class PkdLayout {
    public static final String DOWNLOAD = "dc=download,dc=pkd,dc=icao,dc=int";
    public static final String UPLOAD = "dc=upload,dc=pkd,dc=icao,dc=int";

    /** OpenLDAP's database refuses a relative name of more than about 240 bytes, in which an escape takes three. */
    private static final int LONGEST_NAME = 170;

    private static final int LONGEST_SERIAL = 42;
    private static final String SPECIAL = ",=+<>#;\"\\";
    private static final String NO_COUNTRY = "ZZ";
    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{C}\\x{FFFD}]+");

    private final String root;
    private final Set<UUID> taken = new HashSet<>();

    /** The base is the entry under which {@code dc=data} stands. It is not written. */
    public PkdLayout(String base) {
        root = "dc=data," + base;
    }

    /** A whole LDIF file, piece by piece. */
    public Stream<String> ldif(Stream<PkdObject> objects) {
        return Stream.concat(Stream.of("version: 1\n\n"), entries(objects).map(PkdEntry::ldif));
    }

    /** Each object's entry, after those of its containers that have not come yet. */
    public Stream<PkdEntry> entries(Stream<PkdObject> objects) {
        return Stream.concat(
                Stream.of(container(root, "domain", "dc", "data")), objects.flatMap(object -> place(object).stream()));
    }

    /** The same for names that a directory takes for the same, whatever their letter case. */
    public static UUID identity(String dn) {
        String folded = Normalizer.normalize(dn, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        var hash = ByteBuffer.wrap(Digest.SHA_256.hash(folded.getBytes(UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }

    private List<PkdEntry> place(PkdObject object) {
        String country = object.issuer()
                .country()
                .filter(code -> code.matches("[A-Z]{2}"))
                .orElse(NO_COUNTRY);
        String organization = object.branch().organization();
        String countryDn = "c=" + country + "," + root;
        String parent = "o=" + organization + "," + countryDn;
        var entries = new ArrayList<PkdEntry>();
        if (taken.add(identity(countryDn))) {
            entries.add(container(countryDn, "country", "c", country));
        }
        if (taken.add(identity(parent))) {
            entries.add(container(parent, "organization", "o", organization));
        }
        // A CSCA may keep its name over several keys, and use a serial number again under each.
        String mark = " (" + shortHash(object.encoded()) + ")";
        String name = commonName(object.issuer());
        for (String candidate : List.of(name, name + mark)) {
            PkdEntry entry = leaf(object, candidate, parent);
            if (taken.add(identity(entry.dn()))) {
                entries.add(entry);
                break;
            }
        }
        return entries;
    }

    private static PkdEntry container(String dn, String objectClass, String attribute, String value) {
        return new PkdEntry(
                dn,
                true,
                List.of(
                        Value.text("objectClass", "top"),
                        Value.text("objectClass", objectClass),
                        Value.text(attribute, value)));
    }

    private static PkdEntry leaf(PkdObject object, String name, String parent) {
        Optional<String> serial = object.serial().map(hex -> hex.substring(0, Math.min(hex.length(), LONGEST_SERIAL)));
        var values = new ArrayList<Value>();
        object.branch().classes().forEach(objectClass -> values.add(Value.text("objectClass", objectClass)));
        values.add(Value.text("cn", name));
        if (object.branch() != PkdObject.Branch.CRL) {
            // A person must have a surname, and ICAO gives its lists this one.
            values.add(Value.text("sn", serial.orElse("1")));
        }
        values.add(Value.text("pkdVersion", "1"));
        values.add(new Value(object.branch().attribute(), object.encoded()));
        return new PkdEntry(
                "cn=" + escaped(name) + serial.map(hex -> "+sn=" + hex).orElse("") + "," + parent, false, values);
    }

    /** The last attribute first, as in RFC 4514. One that is too long is cut, and told from others by its hash. */
    private static String commonName(Name issuer) {
        String whole = issuer.attributes().reversed().stream()
                .map(Name.Attribute::toString)
                .collect(joining(","));
        String name = BLANKS.matcher(Normalizer.normalize(whole, Normalizer.Form.NFKC))
                .replaceAll(" ")
                .strip();
        var kept = new StringBuilder();
        int size = 0;
        for (int character : name.codePoints().toArray()) {
            size += SPECIAL.indexOf(character) >= 0
                    ? 3
                    : Character.toString(character).getBytes(UTF_8).length;
            if (size > LONGEST_NAME) {
                return kept + "~" + shortHash(name.getBytes(UTF_8));
            }
            kept.appendCodePoint(character);
        }
        return name.isEmpty() ? "unnamed" : name;
    }

    private static String shortHash(byte[] bytes) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(bytes), 0, 5);
    }

    /** RFC 4514, 2.4. The name has no space at either end. */
    private static String escaped(String name) {
        var text = new StringBuilder();
        name.codePoints()
                .forEach(character ->
                        text.append(SPECIAL.indexOf(character) >= 0 ? "\\" : "").appendCodePoint(character));
        return text.toString();
    }
}
