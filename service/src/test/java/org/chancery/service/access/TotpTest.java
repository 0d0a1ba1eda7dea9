package org.chancery.service.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.chancery.client.Authenticator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TotpTest {
    private static final byte[] SECRET = "12345678901234567890".getBytes(StandardCharsets.US_ASCII);

    /** The last six digits of RFC 6238's SHA-1 vectors. */
    @ParameterizedTest
    @CsvSource({"59, 287082", "1111111109, 081804", "1234567890, 005924", "20000000000, 353130"})
    void bothSidesAgreeWithTheStandardAndACodeHoldsForOneStepEitherWay(long second, String code) {
        Instant time = Instant.ofEpochSecond(second);

        assertThat(new Authenticator("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ").code(time))
                .isEqualTo(code);
        assertThat(Totp.stepOf(code, SECRET, time)).hasValue(second / 30);
        assertThat(Totp.stepOf(code, SECRET, time.plusSeconds(30))).hasValue(second / 30);
        assertThat(Totp.stepOf(code, SECRET, time.plusSeconds(60))).isEmpty();
    }
}
