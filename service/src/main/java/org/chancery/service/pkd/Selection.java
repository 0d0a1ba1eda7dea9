package org.chancery.service.pkd;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.store.HeldCertificate;

/**
 * The policy of a master list. The state's own certificates are always in it, unless they are revoked.
 *
 * @param countries if there are any, only these countries' foreign certificates
 * @param except none of these countries'
 * @param links whether foreign link certificates go in beside the self-signed ones
 * @param expired whether expired foreign certificates go in
 */
public record Selection(Reach reach, List<String> countries, List<String> except, boolean links, boolean expired) {
    public Selection {
        countries = normal(countries);
        except = normal(except);
    }

    boolean takes(HeldCertificate held, Instant now) {
        if (held.revoked() || held.own() != null) {
            return !held.revoked();
        }
        return reach == Reach.TRUSTED
                && held.trusted()
                && (countries.isEmpty() || countries.contains(held.country()))
                && !except.contains(held.country())
                && (links || held.kind() == CertificateKind.ROOT)
                && (expired || !now.isAfter(held.certificate().validity().notAfter()));
    }

    public String describe() {
        if (reach == Reach.OWN) {
            return "the state's own only";
        }
        return "the state's own, and the trusted ones of "
                + (countries.isEmpty() ? "all countries" : String.join(", ", countries))
                + (except.isEmpty() ? "" : " except " + String.join(", ", except))
                + (links ? ", with links" : ", without links")
                + (expired ? ", expired ones too" : ", unless expired");
    }

    private static List<String> normal(List<String> codes) {
        return codes.stream()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .distinct()
                .sorted()
                .toList();
    }
}
