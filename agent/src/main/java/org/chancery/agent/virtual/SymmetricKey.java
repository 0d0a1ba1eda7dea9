package org.chancery.agent.virtual;

import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.Mac;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.DESEngine;
import org.bouncycastle.crypto.engines.DESedeEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.macs.ISO9797Alg3Mac;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.CBCModeCipher;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.Pack;
import org.chancery.keys.Digest;

/** One 3DES or AES key, in the modes that BAC, PACE and secure messaging use (Doc 9303 Part 11, 9.8.6 and 9.8.7). */
final class SymmetricKey {
    static final int MAC_LENGTH = 8;
    static final byte PADDING_START = (byte) 0x80;

    enum Cipher {
        TRIPLE_DES(16),
        AES_128(16),
        AES_192(24),
        AES_256(32);

        private final int keyLength;

        Cipher(int keyLength) {
            this.keyLength = keyLength;
        }

        int keyLength() {
            return keyLength;
        }
    }

    enum Use {
        ENCRYPTION(1),
        MAC(2),
        PASSWORD(3);

        private final int counter;

        Use(int counter) {
            this.counter = counter;
        }
    }

    private final boolean aes;
    private final KeyParameter key;

    private SymmetricKey(boolean aes, byte[] key) {
        this.aes = aes;
        this.key = new KeyParameter(key);
    }

    static SymmetricKey aes(byte[] key) {
        return new SymmetricKey(true, key);
    }

    /** The key derivation function of Doc 9303 Part 11, 9.7.1. */
    static SymmetricKey derive(Cipher cipher, byte[] secret, Use use) {
        var hash = (cipher.keyLength() == 16 ? Digest.SHA_1 : Digest.SHA_256).start();
        hash.update(secret);
        byte[] key = Arrays.copyOf(hash.digest(Pack.intToBigEndian(use.counter)), cipher.keyLength());
        return new SymmetricKey(cipher != Cipher.TRIPLE_DES, key);
    }

    int block() {
        return aes ? 16 : 8;
    }

    /** ISO/IEC 9797-1, method 2. */
    byte[] pad(byte[] data) {
        byte[] padded = Arrays.copyOf(data, (data.length / block() + 1) * block());
        padded[data.length] = PADDING_START;
        return padded;
    }

    byte[] zeros() {
        return new byte[block()];
    }

    /** The IV of a protected message. */
    byte[] iv(byte[] counter) {
        return aes ? encrypt(zeros(), counter) : zeros();
    }

    byte[] encrypt(byte[] iv, byte[] blocks) {
        return cbc(true, iv, blocks);
    }

    byte[] decrypt(byte[] iv, byte[] blocks) {
        return cbc(false, iv, blocks);
    }

    /** Of a message that is first padded, as secure messaging and BAC do. */
    byte[] paddedMac(byte[] message) {
        return mac(pad(message));
    }

    /** Of a message as it is: CMAC pads by itself, and the retail MAC needs it done. */
    byte[] token(byte[] message) {
        return aes ? mac(message) : paddedMac(message);
    }

    private byte[] mac(byte[] message) {
        int bits = MAC_LENGTH * Byte.SIZE;
        Mac mac = aes ? new CMac(AESEngine.newInstance(), bits) : new ISO9797Alg3Mac(new DESEngine(), bits);
        mac.init(key);
        mac.update(message, 0, message.length);
        byte[] result = new byte[MAC_LENGTH];
        mac.doFinal(result, 0);
        return result;
    }

    private byte[] cbc(boolean encrypting, byte[] iv, byte[] blocks) {
        BlockCipher engine = aes ? AESEngine.newInstance() : new DESedeEngine();
        CBCModeCipher cipher = CBCBlockCipher.newInstance(engine);
        cipher.init(encrypting, new ParametersWithIV(key, iv));
        byte[] result = new byte[blocks.length];
        cipher.processBlocks(blocks, 0, blocks.length / block(), result, 0);
        return result;
    }
}
