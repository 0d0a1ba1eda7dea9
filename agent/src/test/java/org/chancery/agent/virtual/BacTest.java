package org.chancery.agent.virtual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.agent.virtual.WorkedExample.HEX;
import static org.chancery.agent.virtual.WorkedExample.LOCK;
import static org.chancery.agent.virtual.WorkedExample.SELECT_APPLICATION;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The chip of Doc 9303 Part 11, Appendix D, which draws the example's nonce and key. */
class BacTest {
    private static final Mrz MRZ = Mrz.parse("""
            P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<
            L898902C<3UTO6908061F9406236ZE184226B<<<<<14
            """);
    private static final String COM = "60145F0104303130365F36063034303030305C026175";
    private static final String GET_CHALLENGE = "0084000008";
    private static final String AUTHENTICATE =
            "008200002872C29C2371CC9BDB65B779B8E8D37B29ECC154AA56A8799FAE2F498F76ED92F25F1448EEA8AD90A728";
    private static final String SELECT_COM = "0CA4020C158709016375432908C044F68E08BF8B92D635FF24F800";

    private final Draws draws = new Draws();
    private final VirtualChip chip = new VirtualChip(new Memory(1000), Optional.empty(), draws);

    @BeforeEach
    void personalize() {
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.COM, HEX.parseHex(COM));
        ChipProfiles.generic().write(chip, files, AccessKeys.of(MRZ));
        chip.reset();
        assertThat(List.of(send(LOCK), send(SELECT_APPLICATION))).containsOnly("9000");
    }

    @Test
    void bacAndItsSecureMessagingMatchTheStandardsWorkedExampleByteForByte() {
        assertThat(send(GET_CHALLENGE)).isEqualTo("4608F919887022129000");
        assertThat(send(AUTHENTICATE))
                .isEqualTo("46B9342A41396CD7386BF5803104D7CEDC122B9132139BAF2EEDC94EE178534F2F2D235D074D74499000");
        assertThat(send(SELECT_COM)).isEqualTo("990290008E08FA855A5D4C50A8ED9000");
        assertThat(send("0CB000000D9701048E08ED6705417E96BA5500"))
                .isEqualTo("8709019FF0EC34F9922651990290008E08AD55CC17140B2DED9000");
        assertThat(send("0CB000040D9701128E082EA28A70F3C7B53500"))
                .isEqualTo("871901FB9235F4E4037F2327DCC8964F1F9B8C30F42C8E2FFF224A990290008E08C8B2787EAEA07D749000");
    }

    @Test
    void everyByteOfTheTerminalsProofIsChecked() {
        for (int position = 5; position < 45; position++) {
            byte[] proof = HEX.parseHex(AUTHENTICATE);
            proof[position] ^= 1;
            send(GET_CHALLENGE);

            assertThat(send(HEX.formatHex(proof))).isEqualTo("6300");
            assertThat(send(SELECT_COM)).isEqualTo("6988");
        }
    }

    @Test
    void aProofCountsForOneChallengeAndARecordedOneLooksLikeAWrongOne() {
        send(GET_CHALLENGE);
        send(AUTHENTICATE);
        assertThat(send(AUTHENTICATE)).isEqualTo("6985");

        draws.nonce = "0102030405060708";
        send(GET_CHALLENGE);
        assertThat(send(AUTHENTICATE)).isEqualTo("6300");
    }

    private String send(String command) {
        return HEX.formatHex(chip.transmit(HEX.parseHex(command)));
    }

    private static final class Draws extends SecureRandom {
        private static final long serialVersionUID = 1;

        String nonce = "4608F91988702212";

        @Override
        public void nextBytes(byte[] bytes) {
            String drawn = bytes.length == Bac.NONCE ? nonce : "0B4F80323EB3191CB04970CB4052790B";
            ByteBuffer.wrap(HEX.parseHex(drawn)).get(bytes);
        }
    }
}
