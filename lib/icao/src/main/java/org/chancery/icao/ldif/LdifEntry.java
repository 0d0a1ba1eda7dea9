package org.chancery.icao.ldif;

import java.util.List;
import java.util.Set;

/**
 * One directory entry.
 *
 * @param line where it starts in the file
 * @param attributes the values that it has or gains; those that a change record deletes are left out
 */
public record LdifEntry(int line, String dn, List<Attribute> attributes) {
    private static final int LONGEST_SHOWN_DN = 500;

    private static final Set<String> SIGNED_OBJECTS = Set.of(
            "usercertificate",
            "cacertificate",
            "certificaterevocationlist",
            "pkdmasterlistcontent",
            "pkddeviationlistcontent",
            // The older layout.
            "cscamasterlistdata");

    /** The name is in lower case, without options such as {@code ;binary}. */
    public record Attribute(String name, byte[] value) {}

    public LdifEntry {
        attributes = List.copyOf(attributes);
    }

    /** The certificates, CRLs and lists in this entry, exactly as they came. A container has none. */
    public List<byte[]> signedObjects() {
        return attributes.stream()
                .filter(attribute -> SIGNED_OBJECTS.contains(attribute.name()))
                .map(Attribute::value)
                .toList();
    }

    /** For messages. A file chooses its own names, so a long one is cut. */
    public String place() {
        String shown = dn.length() > LONGEST_SHOWN_DN ? dn.substring(0, LONGEST_SHOWN_DN) + "..." : dn;
        return "line " + line + " (" + shown + ")";
    }
}
