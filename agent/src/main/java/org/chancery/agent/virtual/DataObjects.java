package org.chancery.agent.virtual;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The BER-TLV objects at one level of a data field. Whatever is malformed or missing is refused with 6A80. */
final class DataObjects {
    private static final int LONGEST_NUMBER = 3;

    private record DataObject(int tag, byte[] value) {}

    private final List<DataObject> objects = new ArrayList<>();

    DataObjects(byte[] field) {
        ByteBuffer in = ByteBuffer.wrap(field);
        try {
            while (in.hasRemaining()) {
                objects.add(new DataObject(readTag(in), take(in, readLength(in))));
            }
        } catch (BufferUnderflowException e) {
            throw new Refusal(Status.WRONG_DATA);
        }
    }

    /** The objects within the template that makes up the whole field. */
    static DataObjects within(int template, byte[] field) {
        var outer = new DataObjects(field);
        Status.WRONG_DATA.unless(outer.tags().equals(List.of(template)));
        return new DataObjects(outer.get(template));
    }

    /** An unsigned number of one to three bytes. */
    static int number(byte[] bytes) {
        Status.WRONG_DATA.unless(bytes.length >= 1 && bytes.length <= LONGEST_NUMBER);
        int number = 0;
        for (byte next : bytes) {
            number = number << 8 | Byte.toUnsignedInt(next);
        }
        return number;
    }

    List<Integer> tags() {
        return objects.stream().map(DataObject::tag).toList();
    }

    List<byte[]> all(int tag) {
        return objects.stream()
                .filter(object -> object.tag() == tag)
                .map(DataObject::value)
                .toList();
    }

    Optional<byte[]> find(int tag) {
        return all(tag).stream().findFirst();
    }

    byte[] get(int tag) {
        return find(tag).orElseThrow(() -> new Refusal(Status.WRONG_DATA));
    }

    private static int readTag(ByteBuffer in) {
        int first = Byte.toUnsignedInt(in.get());
        return (first & 0x1F) == 0x1F ? first << 8 | Byte.toUnsignedInt(in.get()) : first;
    }

    private static int readLength(ByteBuffer in) {
        int first = Byte.toUnsignedInt(in.get());
        return first < 0x80 ? first : number(take(in, first & 0x7F));
    }

    private static byte[] take(ByteBuffer in, int length) {
        Status.WRONG_DATA.unless(length <= in.remaining());
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
