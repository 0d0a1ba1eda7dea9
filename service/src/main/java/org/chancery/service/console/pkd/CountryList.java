package org.chancery.service.console.pkd;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.store.Freshness;

/** The countries of which the store holds anything, and the totals over all of them. */
public record CountryList(Page<Country> countries, int all, long trustedKeys, long otherKeys, long certificates)
        implements Screen {
    /** {@code crl} is the worst state among its trusted CSCAs, if it has any. */
    public record Country(String code, List<KeyTrust> keys, long certificates, Optional<Freshness.State> crl) {
        public long trusted() {
            return keys.stream().filter(KeyTrust::trusted).count();
        }

        public boolean postQuantum() {
            return keys.stream().anyMatch(KeyTrust::postQuantum);
        }

        boolean isNamed(String text) {
            return code.equalsIgnoreCase(text)
                    || Wording.country(code).toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
        }
    }
}
