package org.chancery.service.csca;

import java.time.Instant;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.chancery.service.exchange.Wishes;

/**
 * The officers' leave for the CSCA to certify one rotation's keys by itself.
 *
 * @param id that of the ceremony that gave it
 */
public record StandingApproval(UUID id, Bounds bounds, int used, boolean withdrawn) {

    /**
     * Which requests it covers.
     *
     * @param origin the fingerprint of the signer's installation
     * @param holder what the certificates' names share
     * @param terms exactly what a request must ask for, but for its start
     */
    public record Bounds(String origin, String holder, String key, Wishes terms, int count, Instant until) {

        static Bounds like(Requests.Received request, int count, Instant until) {
            String holder = request.csr().subject().attributes().stream()
                    .filter(attribute -> !attribute.type().equals(BCStyle.SERIALNUMBER))
                    .map(Object::toString)
                    .collect(Collectors.joining(", "));
            return new Bounds(
                    request.origin(),
                    holder,
                    request.csr().key().description(),
                    request.wishes().starting(null),
                    count,
                    until);
        }
    }

    public boolean inForce(Instant now) {
        return !withdrawn && used < bounds.count() && now.isBefore(bounds.until());
    }

    boolean covers(Requests.Received request) {
        Instant start = request.wishes().from();
        return Bounds.like(request, bounds.count(), bounds.until()).equals(bounds)
                && (start == null || start.isBefore(bounds.until()));
    }
}
