package org.chancery.icao.signing;

import java.math.BigInteger;
import java.net.URI;
import java.security.SecureRandom;
import java.util.List;
import org.chancery.icao.x509.Interval;

/**
 * What an issuer grants. The same subject and terms always give the same draft, so what was approved is what is signed.
 *
 * @param keyUsage when the subject's private key may sign
 * @param crlUrls where the CRL of the <em>issuing</em> line is published, in a link too
 */
public record Terms(BigInteger serial, Interval validity, Interval keyUsage, List<URI> crlUrls) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int RANDOM_BITS = 126;

    public Terms {
        crlUrls = List.copyOf(crlUrls);
    }

    /** With a new random serial. */
    public Terms(Interval validity, Interval keyUsage, List<URI> crlUrls) {
        this(randomSerial(), validity, keyUsage, crlUrls);
    }

    /** Positive and always 16 bytes long, so that sizes can be foretold. */
    private static BigInteger randomSerial() {
        return new BigInteger(RANDOM_BITS, RANDOM).setBit(RANDOM_BITS);
    }
}
