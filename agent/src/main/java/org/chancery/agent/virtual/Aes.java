package org.chancery.agent.virtual;

import java.util.Arrays;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.CBCModeCipher;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.util.Pack;
import org.chancery.keys.Digest;

/** One AES key, in the modes that PACE and secure messaging use. Nothing here pads. */
final class Aes {
    static final int BLOCK = 16;
    static final int MAC_LENGTH = 8;

    private final KeyParameter key;

    private Aes(byte[] key) {
        this.key = new KeyParameter(key);
    }

    /** The key derivation function of Doc 9303 Part 11, 9.7.1. The length is in bytes. */
    static Aes derive(byte[] secret, int counter, int length) {
        var hash = (length == 16 ? Digest.SHA_1 : Digest.SHA_256).start();
        hash.update(secret);
        return new Aes(Arrays.copyOf(hash.digest(Pack.intToBigEndian(counter)), length));
    }

    /** In CBC mode from an IV of zeros, which for a single block is ECB. */
    byte[] encrypt(byte[] blocks) {
        return encrypt(new byte[BLOCK], blocks);
    }

    byte[] encrypt(byte[] iv, byte[] blocks) {
        return cbc(true, iv, blocks);
    }

    byte[] decrypt(byte[] iv, byte[] blocks) {
        return cbc(false, iv, blocks);
    }

    byte[] mac(byte[] message) {
        var cmac = new CMac(AESEngine.newInstance(), MAC_LENGTH * Byte.SIZE);
        cmac.init(key);
        cmac.update(message, 0, message.length);
        byte[] mac = new byte[MAC_LENGTH];
        cmac.doFinal(mac, 0);
        return mac;
    }

    private byte[] cbc(boolean encrypting, byte[] iv, byte[] blocks) {
        CBCModeCipher cipher = CBCBlockCipher.newInstance(AESEngine.newInstance());
        cipher.init(encrypting, new ParametersWithIV(key, iv));
        byte[] result = new byte[blocks.length];
        cipher.processBlocks(blocks, 0, blocks.length / BLOCK, result, 0);
        return result;
    }
}
