package org.chancery.agent.virtual;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.spec.SecretKeySpec;
import org.jmrtd.protocol.AESSecureMessagingWrapper;

/** The chip of Doc 9303 Part 11, Appendix G.1: it draws the example's nonce and keys, time after time. */
final class WorkedExample {
    static final HexFormat HEX = HexFormat.of().withUpperCase();
    static final String CARD_ACCESS = "31143012060A04007F0007020204020202010202010D";
    static final String SELECT_APPLICATION = "00A4040C07A0000002471001";
    static final String LOAD_PASSWORD = "00DA0101147E2D2A41C74EA0B38CD36F863939BFA8E9032AAD";
    static final String LOCK = "00440000";

    static final List<String> COMMANDS = List.of(
            "0022C1A40F800A04007F00070202040202830101",
            "10860000027C0000",
            "10860000457C438141047ACF3EFC982EC45565A4B155129EFBC74650DCBFA6362D896FC70262E0C2CC5E"
                    + "544552DCB6725218799115B55C9BAA6D9F6BC3A9618E70C25AF71777A9C4922D00",
            "10860000457C438341042DB7A64C0355044EC9DF190514C625CBA2CEA48754887122F3A5EF0D5EDD301C"
                    + "3556F3B3B186DF10B857B58F6A7EB80F20BA5DC7BE1D43D9BF850149FBB3646200",
            "008600000C7C0A8508C2B0BD78D94BA86600");

    static final List<String> RESPONSES = List.of(
            "9000",
            "7C12801095A3A016522EE98D01E76CB6B98B42C39000",
            "7C43824104824FBA91C9CBE26BEF53A0EBE7342A3BF178CEA9F45DE0B70AA601651FBA3F57"
                    + "30D8C879AAA9C9F73991E61B58F4D52EB87A0A0C709A49DC63719363CCD13C549000",
            "7C438441049E880F842905B8B3181F7AF7CAA9F0EFB743847F44A306D2D28C1D9EC65DF6DB"
                    + "7764B22277A2EDDC3C265A9F018F9CB852E111B768B326904B59A0193776F0949000",
            "7C0A86083ABB9674BCE93C089000");

    private static final String NONCE = "3F00C4D39D153F2B2A214A078D899B22";
    private static final String PRIVATE_KEYS = "498FF49756F2DC1587840041839A85982BE7761D14715FB091EFA7BCE9058560"
            + "107CF58696EF6155053340FD633392BA81909DF7B9706F226F32086C7AFF974A";

    final VirtualChip chip = new VirtualChip(new Memory(50_000), Optional.empty(), new Replay());

    /** With EF.CardAccess, the password, and a DG1 of 40,000 bytes that starts with 61 AA BB CC. Not yet locked. */
    WorkedExample() {
        for (String command : List.of(
                "00E0000010620E800200168201018302011C8801E0",
                "00D6000016" + CARD_ACCESS,
                SELECT_APPLICATION,
                "00E0000010620E80029C4082010183020101880108",
                "00D600000461AABBCC",
                LOAD_PASSWORD)) {
            if (!send(command).equals("9000")) {
                throw new AssertionError(command);
            }
        }
        chip.reset();
    }

    String send(String command) {
        return HEX.formatHex(chip.transmit(HEX.parseHex(command)));
    }

    /** Runs PACE, and returns JMRTD's secure messaging under the session keys that the example states. */
    AESSecureMessagingWrapper open() throws GeneralSecurityException {
        COMMANDS.forEach(this::send);
        return new AESSecureMessagingWrapper(
                new SecretKeySpec(HEX.parseHex("F5F0E35C0D7161EE6724EE513A0D9A7F"), "AES"),
                new SecretKeySpec(HEX.parseHex("FE251C7858B356B24514B3BD5F4297D1"), "AES"),
                256,
                true,
                0);
    }

    private static final class Replay extends SecureRandom {
        private static final long serialVersionUID = 1;

        private final transient ByteBuffer keys = ByteBuffer.wrap(HEX.parseHex(PRIVATE_KEYS));

        @Override
        public void nextBytes(byte[] bytes) {
            if (bytes.length == NONCE.length() / 2) {
                ByteBuffer.wrap(HEX.parseHex(NONCE)).get(bytes);
                keys.rewind();
            } else if (bytes.length != Bac.NONCE) {
                keys.get(bytes);
            }
        }
    }
}
