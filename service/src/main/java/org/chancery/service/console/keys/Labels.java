package org.chancery.service.console.keys;

import java.time.Instant;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.Name;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.csca.IssuedCertificate;
import org.chancery.service.exchange.Profile;
import org.chancery.service.signer.Ds;

/** How keys and certificates are named and coloured on a page. */
public final class Labels {
    private Labels() {}

    public static String name(Certificate certificate) {
        return name(certificate.subject());
    }

    /** Signers share their common name, so the unit, which is the facility, goes with it. */
    public static String name(Name subject) {
        String unit = subject.first(BCStyle.OU).map(text -> " of " + text).orElse("");
        return subject.commonName().map(name -> name + unit).orElse(subject.toString());
    }

    public static String name(CscaKey key) {
        return Text.label(key.line()) + " line, generation " + key.generation();
    }

    public static String name(Profile profile) {
        return switch (profile) {
            case ROOT -> "CSCA root";
            case LINK -> "Link";
            case DOCUMENT_SIGNER -> "Document Signer";
            case MASTER_LIST_SIGNER -> "Master list signer";
            case DEVIATION_LIST_SIGNER -> "Deviation list signer";
        };
    }

    public static String algorithm(CscaKey key) {
        return key.key() == null
                ? key.root().certificate().key().description()
                : key.key().algorithmName();
    }

    public static String period(Interval period) {
        return Text.date(period.notBefore()) + " to " + Text.date(period.notAfter());
    }

    public static String path(IssuedCertificate certificate) {
        return "/console/keys/certificates/" + certificate.id();
    }

    public static String path(CscaKey key) {
        return "/console/keys/csca/" + key.id();
    }

    public static String path(Ds signer) {
        return "/console/keys/signers/" + signer.id();
    }

    public static String state(CscaKey key) {
        return key.root().revokedAt() == null ? key.state().toString().replace('-', ' ') : "revoked";
    }

    public static Tone tone(CscaKey key) {
        if (key.root().revokedAt() != null) {
            return Tone.BAD;
        }
        return switch (key.state()) {
            case GENERATED, BACKED_UP, NOTIFIED -> Tone.WARNING;
            case ACTIVE -> Tone.GOOD;
            case RETIRED, DESTROYED -> Tone.NEUTRAL;
        };
    }

    public static Tone tone(Ds.State state) {
        return switch (state) {
            case REQUESTED -> Tone.WARNING;
            case WAITING -> Tone.INFO;
            case ACTIVE -> Tone.GOOD;
            case SUSPENDED, REVOKED -> Tone.BAD;
            case SPENT -> Tone.NEUTRAL;
        };
    }

    public static String state(IssuedCertificate issued, Instant now) {
        Interval validity = issued.certificate().validity();
        if (issued.revokedAt() != null) {
            return "revoked";
        } else if (validity.contains(now)) {
            return "valid";
        }
        return now.isBefore(validity.notBefore()) ? "not yet valid" : "expired";
    }

    public static Tone tone(IssuedCertificate issued, Instant now) {
        if (issued.revokedAt() != null) {
            return Tone.BAD;
        }
        return issued.certificate().validity().contains(now) ? Tone.GOOD : Tone.NEUTRAL;
    }
}
