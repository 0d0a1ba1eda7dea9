package org.chancery.service.console.pkd;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Json;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;
import org.chancery.service.store.AcceptanceCeremony;
import org.chancery.service.store.ConfirmationCeremony;
import org.chancery.service.store.DistrustCeremony;
import org.chancery.service.store.Force;
import org.chancery.service.store.Freshness;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.ListSummary;

/** How the store's things are named, coloured and reached on a page. */
public final class Wording {
    /** In an address, for the certificates that name no country. */
    static final String NO_COUNTRY = "none";

    private static final String ROOT = "/console/pkd";
    private static final Map<String, String> OUTSIDE_ISO =
            Map.of("", "No country", "EU", "European Union", "KS", "Kosovo", "UN", "United Nations", "UT", "Utopia");

    private Wording() {}

    /** A code that is not known stands for itself. */
    public static String country(String code) {
        return OUTSIDE_ISO.getOrDefault(code, Locale.of("", code).getDisplayCountry(Locale.ENGLISH));
    }

    public static String countryPath(String code) {
        return ROOT + "/countries/" + segment(code);
    }

    public static String segment(String country) {
        return country.isEmpty() ? NO_COUNTRY : country;
    }

    /** By any certificate that holds the key. */
    public static String keyPath(String fingerprint) {
        return ROOT + "/keys/" + fingerprint;
    }

    public static String certificatePath(String fingerprint) {
        return ROOT + "/certificates/" + fingerprint;
    }

    public static String listPath(String fingerprint) {
        return ROOT + "/lists/" + fingerprint;
    }

    /** Where an officer can examine what one of the PKD's ceremonies is about. */
    public static Optional<String> subjectOf(Ceremony ceremony) {
        return switch (ceremony.kind()) {
            case "trust-list" ->
                Optional.of(listPath(
                        content(ceremony, AcceptanceCeremony.Plan.class).list()));
            case "distrust" ->
                Optional.of(ROOT + "/objects/"
                        + content(ceremony, DistrustCeremony.Plan.class).fingerprint());
            case "trust" ->
                Optional.of(content(ceremony, ConfirmationCeremony.Plan.class).fingerprints())
                        .filter(all -> all.size() == 1)
                        .map(one -> keyPath(one.getFirst()));
            case "master-list" -> Optional.of(ROOT + "/publishing");
            case "deviation-list" -> Optional.of(ROOT + "/publishing/deviation-lists");
            case "list-rotation" -> Optional.of(ROOT + "/publishing/signers");
            default -> Optional.empty();
        };
    }

    public static String name(KeyTrust key) {
        return name(key.face().certificate());
    }

    /** A foreign subject may be empty, and a link needs words. */
    public static String name(Certificate certificate) {
        return certificate
                .subject()
                .commonName()
                .filter(name -> !name.isBlank())
                .orElseGet(() -> named(certificate.subject().toString()));
    }

    public static String named(String subject) {
        return subject.isBlank() ? "No name" : subject;
    }

    /** A reason of the store's, with its fingerprints cut short: one that is to be confirmed must come from elsewhere. */
    public static String reason(String text) {
        return Text.sentence(Text.prose(text).replaceAll("\\b([0-9a-f]{12})[0-9a-f]{52}\\b", "$1…"));
    }

    public static boolean isMasterList(ListSummary list) {
        return list.kind().equals(ObjectKind.MASTER_LIST.toString());
    }

    public static String title(ListSummary list) {
        return (isMasterList(list) ? "Master list" : "Deviation list")
                + (list.country().isEmpty() ? "" : " of " + country(list.country()));
    }

    public static String state(KeyTrust.Status status) {
        return status == KeyTrust.Status.UNTRUSTED ? "not trusted" : status.toString();
    }

    public static Tone tone(KeyTrust.Status status) {
        return switch (status) {
            case TRUSTED -> Tone.GOOD;
            case UNTRUSTED -> Tone.NEUTRAL;
            case LAPSED -> Tone.WARNING;
            case DISTRUSTED, REVOKED -> Tone.BAD;
        };
    }

    public static String state(HeldCertificate held) {
        if (held.revoked()) {
            return "revoked";
        }
        return held.trusted() ? "trusted" : "not trusted";
    }

    public static Tone tone(HeldCertificate held) {
        if (held.revoked()) {
            return Tone.BAD;
        }
        return held.trusted() ? Tone.GOOD : Tone.NEUTRAL;
    }

    public static String state(Force force) {
        return force == Force.NOT_COUNTED ? "does not count" : force.toString();
    }

    public static Tone tone(Force force) {
        return switch (force) {
            case CURRENT -> Tone.GOOD;
            case SUPERSEDED -> Tone.NEUTRAL;
            case NOT_COUNTED -> Tone.WARNING;
        };
    }

    public static Tone tone(Freshness.State state) {
        return switch (state) {
            case FRESH -> Tone.GOOD;
            case STALE -> Tone.WARNING;
            case MISSING -> Tone.NEUTRAL;
        };
    }

    private static <T> T content(Ceremony ceremony, Class<T> type) {
        return Json.MAPPER.readValue(ceremony.content(), type);
    }
}
