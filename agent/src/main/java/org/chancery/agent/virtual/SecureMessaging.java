package org.chancery.agent.virtual;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.util.Arrays;

/** The chip's end of one 3DES or AES secure messaging session (Doc 9303 Part 11, 9.8). */
final class SecureMessaging {
    private static final int ODD_CRYPTOGRAM = 0x85;
    private static final int EVEN_CRYPTOGRAM = 0x87;
    private static final int EXPECTED_LENGTH = 0x97;
    private static final int STATUS = 0x99;
    private static final int CHECKSUM = 0x8E;
    private static final int CHECKSUM_OBJECT_BYTES = 2 + SymmetricKey.MAC_LENGTH;
    private static final byte PADDED = 0x01;
    // The status object, the checksum object, and the cryptogram's longest header.
    private static final int RESPONSE_OVERHEAD = 4 + CHECKSUM_OBJECT_BYTES + 5;

    private final SymmetricKey encryption;
    private final SymmetricKey authentication;
    private final int block;
    private long sequence;

    SecureMessaging(SymmetricKey.Cipher cipher, byte[] secret, long sequence) {
        this.encryption = SymmetricKey.derive(cipher, secret, SymmetricKey.Use.ENCRYPTION);
        this.authentication = SymmetricKey.derive(cipher, secret, SymmetricKey.Use.MAC);
        this.block = encryption.block();
        this.sequence = sequence;
    }

    /** A refusal from here ends the session. */
    Command unwrap(Command command) {
        sequence++;
        DataObjects objects = authenticated(command);
        int cryptogramTag = command.odd() ? ODD_CRYPTOGRAM : EVEN_CRYPTOGRAM;
        List<Integer> inOrder = new ArrayList<>(List.of(cryptogramTag, EXPECTED_LENGTH, CHECKSUM));
        inOrder.retainAll(objects.tags());
        Status.SECURE_MESSAGING_INCORRECT.unless(inOrder.equals(objects.tags()));
        byte[] data = objects.find(cryptogramTag)
                .map(cryptogram -> decrypt(cryptogram, command.odd()))
                .orElseGet(() -> new byte[0]);
        int expected =
                objects.find(EXPECTED_LENGTH).map(SecureMessaging::expected).orElse(0);
        // What is answered must still fit the outer Le once it is padded and protected.
        int room = (Math.max(command.expected(), Command.SHORT_MAXIMUM) - RESPONSE_OVERHEAD) / block * block - 1;
        return command.with(data, Math.min(expected, room));
    }

    Response wrap(Response response, boolean odd) {
        sequence++;
        byte[] objects = wrapDO(STATUS, response.status().bytes());
        if (response.data().length > 0) {
            byte[] cryptogram = encryption.encrypt(iv(), encryption.pad(response.data()));
            byte[] object = odd
                    ? wrapDO(ODD_CRYPTOGRAM, cryptogram)
                    : wrapDO(EVEN_CRYPTOGRAM, Arrays.prepend(cryptogram, PADDED));
            objects = Arrays.concatenate(object, objects);
        }
        return new Response(Arrays.concatenate(objects, wrapDO(CHECKSUM, checksum(objects))), response.status());
    }

    private DataObjects authenticated(Command command) {
        byte[] field = command.data();
        DataObjects objects;
        try {
            objects = new DataObjects(field);
        } catch (Refusal malformed) {
            throw new Refusal(Status.SECURE_MESSAGING_INCORRECT);
        }
        byte[] given = objects.find(CHECKSUM).orElseThrow(() -> new Refusal(Status.SECURE_MESSAGING_MISSING));
        Status.SECURE_MESSAGING_INCORRECT.unless(given.length == SymmetricKey.MAC_LENGTH);
        byte[] header = {(byte) command.cla(), (byte) command.ins(), (byte) command.p1(), (byte) command.p2()};
        byte[] covered = Arrays.concatenate(
                authentication.pad(header), Arrays.copyOf(field, field.length - CHECKSUM_OBJECT_BYTES));
        Status.SECURE_MESSAGING_INCORRECT.unless(MessageDigest.isEqual(given, checksum(covered)));
        return objects;
    }

    private byte[] decrypt(byte[] value, boolean odd) {
        Status.SECURE_MESSAGING_INCORRECT.unless(value.length >= block && (odd || value[0] == PADDED));
        byte[] cryptogram = odd ? value : Arrays.copyOfRange(value, 1, value.length);
        Status.SECURE_MESSAGING_INCORRECT.unless(cryptogram.length % block == 0);
        byte[] padded = encryption.decrypt(iv(), cryptogram);
        int end = padded.length - 1;
        while (end > padded.length - block && padded[end] == 0) {
            end--;
        }
        Status.SECURE_MESSAGING_INCORRECT.unless(padded[end] == SymmetricKey.PADDING_START);
        return Arrays.copyOf(padded, end);
    }

    private static int expected(byte[] le) {
        Status.SECURE_MESSAGING_INCORRECT.unless(le.length == 1 || le.length == 2);
        int value = DataObjects.number(le);
        return value != 0 ? value : 1 << (Byte.SIZE * le.length);
    }

    private byte[] checksum(byte[] message) {
        return authentication.paddedMac(Arrays.concatenate(counter(), message));
    }

    private byte[] iv() {
        return encryption.iv(counter());
    }

    private byte[] counter() {
        return ByteBuffer.allocate(block).putLong(block - Long.BYTES, sequence).array();
    }
}
