package org.chancery.agent.virtual;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.chancery.fuzz.Checks.require;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import javax.smartcardio.CommandAPDU;
import net.sf.scuba.tlv.TLVUtil;
import org.bouncycastle.util.Arrays;
import org.chancery.fuzz.Utopia;
import org.chancery.keys.Digest;

/** A reader that has passed BAC, and puts a right checksum on whatever it is told to send. */
final class Terminal {
    private static final SymmetricKey.Cipher CIPHER = SymmetricKey.Cipher.TRIPLE_DES;
    private static final int HEADER = 4;

    private final SymmetricKey encryption;
    private final SymmetricKey authentication;
    private long sequence;

    /** Its own nonce and key are zeros. */
    Terminal(VirtualChip chip) {
        byte[] seed =
                Arrays.copyOf(Digest.SHA_1.hash(Utopia.MRZ.mrzInformation().getBytes(US_ASCII)), Bac.KEY);
        SymmetricKey key = SymmetricKey.derive(CIPHER, seed, SymmetricKey.Use.ENCRYPTION);
        chip.transmit(HexFormat.of().parseHex("00a4040c07a0000002471001"));
        byte[] challenge = Arrays.copyOf(chip.transmit(HexFormat.of().parseHex("0084000008")), Bac.NONCE);
        byte[] proof = key.encrypt(key.zeros(), Arrays.concatenate(new byte[Bac.NONCE], challenge, new byte[Bac.KEY]));
        byte[] mac = SymmetricKey.derive(CIPHER, seed, SymmetricKey.Use.MAC).paddedMac(proof);
        byte[] answer = chip.transmit(new CommandAPDU(0, 0x82, 0, 0, Arrays.concatenate(proof, mac), 40).getBytes());
        require(answer.length > proof.length, "the chip opens under BAC");

        byte[] plain = key.decrypt(key.zeros(), Arrays.copyOf(answer, proof.length));
        byte[] secret = Arrays.copyOfRange(plain, 2 * Bac.NONCE, plain.length);
        encryption = SymmetricKey.derive(CIPHER, secret, SymmetricKey.Use.ENCRYPTION);
        authentication = SymmetricKey.derive(CIPHER, secret, SymmetricKey.Use.MAC);
        sequence = ByteBuffer.wrap(challenge).getLong() << Integer.SIZE;
    }

    /** The bytes are a header, Le and the plain data. */
    byte[] encrypted(byte[] command) {
        byte[] start = Arrays.copyOf(command, HEADER + 1);
        byte[] objects = TLVUtil.wrapDO(0x97, new byte[] {start[HEADER]});
        if (command.length > start.length) {
            byte[] data = Arrays.copyOfRange(command, start.length, command.length);
            byte[] cryptogram = encryption.encrypt(encryption.zeros(), encryption.pad(data));
            boolean odd = (start[1] & 1) != 0;
            byte[] object =
                    odd ? TLVUtil.wrapDO(0x85, cryptogram) : TLVUtil.wrapDO(0x87, Arrays.prepend(cryptogram, (byte) 1));
            objects = Arrays.concatenate(object, objects);
        }
        return authenticated(Arrays.concatenate(Arrays.copyOf(start, HEADER), objects));
    }

    /** The bytes are a header, and what stands for the data objects. */
    byte[] authenticated(byte[] command) {
        byte[] header = Arrays.copyOf(command, HEADER);
        header[0] = (byte) ((header[0] & 0x10) | 0x0C);
        byte[] objects = Arrays.copyOfRange(command, Math.min(HEADER, command.length), command.length);
        byte[] counter = ByteBuffer.allocate(Long.BYTES).putLong(sequence + 1).array();
        sequence += 2;
        byte[] mac = authentication.paddedMac(Arrays.concatenate(counter, authentication.pad(header), objects));
        byte[] field = Arrays.concatenate(objects, TLVUtil.wrapDO(0x8E, mac));
        return new CommandAPDU(header[0], header[1], header[2], header[3], field, 256).getBytes();
    }
}
