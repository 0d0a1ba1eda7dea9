package org.chancery.service.csca;

import java.net.URI;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Interval;

/** How long a key signs, and how long its certificate lasts (Doc 9303 Part 12, 4.1, Table 1). */
public record Periods(Instant notBefore, Instant keyUsageEnds, Instant notAfter) {
    public static final int USUAL_CSCA_YEARS = 5;
    static final int USUAL_LIST_SIGNER_DAYS = 365;

    // The longest three months, for a DS that is certified on the CSCA key's last day.
    private static final int LAST_SIGNER_DAYS = 92;

    /** Outlasts the last document of its last Document Signer. */
    static Periods csca(Instant now, int keyUsageYears, int documentYears) {
        OffsetDateTime start = start(now);
        OffsetDateTime usageEnds = start.plusYears(keyUsageYears);
        return of(start, usageEnds, afterLastDocument(usageEnds.plusDays(LAST_SIGNER_DAYS), documentYears));
    }

    static Periods documentSigner(Instant now, int keyUsageDays, int documentYears) {
        OffsetDateTime start = start(now);
        OffsetDateTime usageEnds = start.plusDays(keyUsageDays);
        return of(start, usageEnds, afterLastDocument(usageEnds, documentYears));
    }

    /** A list signed on the key's last day can be verified for another year. */
    static Periods listSigner(Instant now, int keyUsageDays) {
        OffsetDateTime start = start(now);
        OffsetDateTime usageEnds = start.plusDays(keyUsageDays);
        return of(start, usageEnds, usageEnds.plusYears(1));
    }

    /** For a link, which ends no later than the root whose key signs it. */
    Periods endingBy(Instant end) {
        return new Periods(
                notBefore, Collections.min(List.of(keyUsageEnds, end)), Collections.min(List.of(notAfter, end)));
    }

    /** With a new serial. */
    Terms terms(List<String> crlUrls) {
        List<URI> urls = crlUrls.stream().map(URI::create).toList();
        return new Terms(new Interval(notBefore, notAfter), new Interval(notBefore, keyUsageEnds), urls);
    }

    String describe() {
        return "It may sign from %s until %s, and is valid until %s.".formatted(notBefore, keyUsageEnds, notAfter);
    }

    /** A document is valid to the end of its date of expiry, hence one more day. */
    private static OffsetDateTime afterLastDocument(OffsetDateTime lastSigning, int documentYears) {
        return lastSigning.plusYears(documentYears).plusDays(1);
    }

    private static OffsetDateTime start(Instant now) {
        return now.truncatedTo(ChronoUnit.SECONDS).atOffset(ZoneOffset.UTC);
    }

    private static Periods of(OffsetDateTime start, OffsetDateTime usageEnds, OffsetDateTime end) {
        return new Periods(start.toInstant(), usageEnds.toInstant(), end.toInstant());
    }
}
