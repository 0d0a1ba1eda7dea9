package org.chancery.agent.virtual;

import static org.chancery.agent.virtual.SymmetricKey.Cipher.TRIPLE_DES;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import org.bouncycastle.util.Arrays;
import org.chancery.agent.virtual.SymmetricKey.Use;

/** The chip's side of Basic Access Control (Doc 9303 Part 11, 4.3), once it has succeeded. */
record Bac(Response response, SecureMessaging session) {
    static final int NONCE = 8;
    static final int KEY = 16;

    private static final int CRYPTOGRAM = 2 * NONCE + KEY;

    /** EXTERNAL AUTHENTICATE. Every wrong proof gets the same answer, lest the answer tell chips apart. */
    static Bac authenticate(Command command, byte[] seed, byte[] challenge, SecureRandom random) {
        Status.WRONG_LENGTH.unless(command.data().length == CRYPTOGRAM + SymmetricKey.MAC_LENGTH);
        SymmetricKey encryption = SymmetricKey.derive(TRIPLE_DES, seed, Use.ENCRYPTION);
        SymmetricKey mac = SymmetricKey.derive(TRIPLE_DES, seed, Use.MAC);
        byte[] cryptogram = Arrays.copyOf(command.data(), CRYPTOGRAM);
        byte[] plain = encryption.decrypt(encryption.zeros(), cryptogram);
        boolean authentic = MessageDigest.isEqual(command.data(), signed(mac, cryptogram));
        boolean fresh = MessageDigest.isEqual(challenge, Arrays.copyOfRange(plain, NONCE, 2 * NONCE));
        Status.AUTHENTICATION_FAILED.unless(authentic && fresh);

        byte[] terminalNonce = Arrays.copyOf(plain, NONCE);
        byte[] chipKey = new byte[KEY];
        random.nextBytes(chipKey);
        byte[] answer = encryption.encrypt(encryption.zeros(), Arrays.concatenate(challenge, terminalNonce, chipKey));
        byte[] secret = Arrays.copyOfRange(plain, 2 * NONCE, CRYPTOGRAM);
        for (int index = 0; index < KEY; index++) {
            secret[index] ^= chipKey[index];
        }
        return new Bac(
                new Response(signed(mac, answer), Status.SUCCESS),
                new SecureMessaging(TRIPLE_DES, secret, firstCounter(challenge, terminalNonce)));
    }

    private static byte[] signed(SymmetricKey mac, byte[] cryptogram) {
        return Arrays.concatenate(cryptogram, mac.paddedMac(cryptogram));
    }

    /** The second half of each nonce (9.8.6.3). */
    private static long firstCounter(byte[] chipNonce, byte[] terminalNonce) {
        int half = NONCE / 2;
        return ByteBuffer.allocate(NONCE)
                .put(chipNonce, half, half)
                .put(terminalNonce, half, half)
                .getLong(0);
    }
}
