package org.chancery.icao.internal.anchoring;

import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Name;

/** One key as one country's. Trust in a key for one country says nothing about it under another's name. */
public record AnchorId(String country, String key) {
    public static AnchorId of(Certificate csca) {
        return new AnchorId(countryOf(csca.subject()), csca.key().fingerprint());
    }

    /** Reads what {@link #toString} wrote. */
    public static AnchorId parse(String text) {
        int colon = text.indexOf(':');
        return new AnchorId(text.substring(0, colon), text.substring(colon + 1));
    }

    /** Two or three upper-case letters, or empty where the name has nothing of the kind. */
    public static String countryOf(Name name) {
        return name.country().filter(AnchorId::isCode).orElse("");
    }

    private static boolean isCode(String text) {
        return text.length() >= 2 && text.length() <= 3 && text.chars().allMatch(c -> c >= 'A' && c <= 'Z');
    }

    @Override
    public String toString() {
        return country + ":" + key;
    }
}
