package org.chancery.icao.mrz;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The codes for states, organizations and nationalities (Doc 9303 Part 3, 5). Codes are returned without fillers, so
 * Germany is {@code D}, and accepted with or without them, in either case.
 */
public final class States {
    private static final Map<String, String> COUNTRIES = countries();
    private static final Set<String> ORGANIZATIONS =
            Set.of("XBA", "XCC", "XCE", "XCO", "XDC", "XEC", "XES", "XIM", "XMP", "XOM", "XPO");
    private static final Set<String> NATIONALITIES_ONLY =
            Set.of("GBD", "GBN", "GBO", "GBP", "GBS", "UNK", "XXA", "XXB", "XXC", "XXX");

    private States() {}

    /** The MRZ code of a state or organization that issues documents. ISO's {@code DEU} gives {@code D}. */
    public static Optional<String> issuer(String code) {
        return Optional.of(plain(code)).filter(c -> COUNTRIES.containsKey(c) || ORGANIZATIONS.contains(c));
    }

    /** The MRZ code of a nationality: any issuer's, or a special one such as {@code XXA} for the stateless. */
    public static Optional<String> nationality(String code) {
        return issuer(code).or(() -> Optional.of(plain(code)).filter(NATIONALITIES_ONLY::contains));
    }

    /** The two-letter country in an issuer's certificates. Of the organizations, only the EU and the UN have one. */
    public static Optional<String> country(String mrzCode) {
        return Optional.ofNullable(COUNTRIES.get(plain(mrzCode)));
    }

    /** The MRZ code for a certificate's country. {@code UN} gives {@code UNO}, though it also serves {@code UNA}. */
    public static Optional<String> mrzCode(String country) {
        return COUNTRIES.entrySet().stream()
                .filter(entry -> entry.getValue().equalsIgnoreCase(country))
                .map(Map.Entry::getKey)
                .filter(code -> !code.equals("UNA"))
                .findFirst();
    }

    /** The country of certificates, from itself or from the state's MRZ code, as people type either. */
    public static String countryNamed(String typed) {
        return typed.matches("[A-Za-z]{2}")
                ? typed.toUpperCase(Locale.ROOT)
                : country(typed)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "a country is two letters, as in its certificates, or its MRZ code"));
    }

    private static String plain(String code) {
        String capitals = code.toUpperCase(Locale.ROOT);
        return capitals.equals("DEU") || capitals.equals("D<<") ? "D" : capitals;
    }

    private static Map<String, String> countries() {
        var countries = new HashMap<>(Map.of("RKS", "KS", "EUE", "EU", "UNO", "UN", "UNA", "UN", "UTO", "UT"));
        for (String country : Locale.getISOCountries()) {
            countries.put(plain(Locale.of("", country).getISO3Country()), country);
        }
        return Map.copyOf(countries);
    }
}
