package org.chancery.icao.inspect;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.chancery.icao.x509.Certificate;

/** Counts certificates without keeping them. */
final class Census {
    private final Set<String> fingerprints = new HashSet<>();
    private final Set<String> countries = new TreeSet<>();
    private final Map<String, Integer> keys = new TreeMap<>();
    private int total;

    void count(Certificate certificate) {
        total++;
        fingerprints.add(certificate.fingerprint());
        certificate.subject().country().ifPresent(countries::add);
        keys.merge(certificate.key().description(), 1, Integer::sum);
    }

    void addTo(Facts facts) {
        facts.add("certificates", total);
        facts.add("distinctCertificates", fingerprints.size());
        facts.add("countries", countries.size());
        facts.addAll("countryCodes", countries);
        facts.addAll(
                "keys",
                keys.entrySet().stream()
                        .map(key -> key.getKey() + ": " + key.getValue())
                        .toList());
    }
}
