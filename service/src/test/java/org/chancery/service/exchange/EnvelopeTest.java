package org.chancery.service.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.chancery.icao.signing.Notary;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.service.api.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A paired installation's key is trusted, but its program may be faulty. */
class EnvelopeTest {
    private static final SigningKey PEER = ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256"));
    private static final String START = "{'to':'ab','number':1,'follows':0,'madeAt':'2027-01-11T00:00:00Z'";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                START + "}",
                START + ",'messages':[null]}",
                START + ",'messages':[{'type':'certificate-revoked','serial':'0a'}]}",
                START + ",'messages':[{'type':'crl-published','line':'classical','number':1}]}",
                START
                        + ",'messages':[{'type':'certificate-wanted','id':'00000000-0000-0000-0000-000000000001','csr':'','wishes':{}}]}"
            })
    void aFileThatLacksAFieldIsRefused(String content) {
        assertThat(refusal(content)).isEqualTo("its content lacks a field that is needed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'certificate-issued','certificate':'MAA='",
                "'key-published','root':'MAA='",
                "'crl-published','number':1,'crl':'MAA='",
                "'certificate-revoked','serial':'0A'"
            })
    void aMessageThatCannotBeReadIsNamedBeforeAnyIsDelivered(String fields) {
        String good = "{'line':'classical','type':'certificate-revoked','serial':'a'}";

        assertThat(read(START + ",'messages':[" + good + "]}").messages()).hasSize(1);
        assertThat(refusal(START + ",'messages':[" + good + ",{'line':'classical','type':" + fields + "}]}"))
                .startsWith("message 2: ");
    }

    private static String refusal(String content) {
        return catchThrowableOfType(Problem.class, () -> read(content))
                .faults()
                .getFirst()
                .message();
    }

    private static Envelope read(String content) {
        return Envelope.in(new Notary(PEER.publicKey(), PEER.algorithm())
                .statement(Statement.Kind.EXCHANGE, content.replace('\'', '"').getBytes(UTF_8))
                .check()
                .sign(PEER)
                .value());
    }
}
