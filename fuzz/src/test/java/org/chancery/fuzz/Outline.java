package org.chancery.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;

/**
 * BER without its lengths. A byte that is inserted into plain BER falsifies every length around it, and the parser stops at
 * the first. In an outline the lengths are worked out afterwards, and four bytes ask for thousands of levels or members.
 * Bytes without the mark stand for themselves, so false lengths are still tried.
 */
final class Outline {
    static final byte MARK = (byte) 0xF5;
    /** What lies between these two gets its length put before it. */
    static final byte OPEN = '(';

    static final byte CLOSE = ')';
    /** The mark itself. */
    static final byte LITERAL = '=';
    /** With a tag and a number n: wraps the open content in n squared levels. */
    static final byte NEST = 'N';
    /** The same with indefinite lengths. */
    static final byte NEST_INDEFINITE = 'I';
    /** With a number n: repeats the open content n squared times. */
    static final byte REPEAT = 'R';

    private static final int LARGEST = 256 << 10;

    private final Deque<ByteArrayOutputStream> around = new ArrayDeque<>();
    private ByteArrayOutputStream open = new ByteArrayOutputStream();
    private int room = LARGEST;

    private Outline() {}

    static byte[] expand(byte[] outline) {
        var expansion = new Outline();
        for (ByteBuffer in = ByteBuffer.wrap(outline); in.hasRemaining(); ) {
            byte next = in.get();
            if (next == MARK && in.hasRemaining()) {
                expansion.obey(in.get(), in);
            } else {
                expansion.open.write(next);
            }
        }
        while (!expansion.around.isEmpty()) {
            expansion.close();
        }
        return expansion.open.toByteArray();
    }

    private void obey(byte order, ByteBuffer in) {
        switch (order) {
            case OPEN -> {
                around.push(open);
                open = new ByteArrayOutputStream();
            }
            case CLOSE -> close();
            case LITERAL -> open.write(MARK);
            case NEST -> nest(operand(in), times(operand(in), 6));
            case NEST_INDEFINITE -> nestIndefinite(operand(in), times(operand(in), 4));
            case REPEAT -> repeat(times(operand(in), open.size()));
            default -> open.writeBytes(new byte[] {MARK, order});
        }
    }

    private static int operand(ByteBuffer in) {
        return in.hasRemaining() ? Byte.toUnsignedInt(in.get()) : 0;
    }

    private int times(int root, int bytesEach) {
        int times = Math.min(root * root, room / Math.max(bytesEach, 1));
        room -= times * Math.max(bytesEach, 1);
        return times;
    }

    private void close() {
        if (!around.isEmpty()) {
            byte[] content = open.toByteArray();
            open = around.pop();
            open.writeBytes(length(content.length));
            open.writeBytes(content);
        }
    }

    private void nest(int tag, int levels) {
        byte[] content = open.toByteArray();
        var lengths = new ArrayDeque<byte[]>();
        for (int size = content.length; lengths.size() < levels; size += 1 + lengths.getFirst().length) {
            lengths.push(length(size));
        }
        open.reset();
        for (byte[] length : lengths) {
            open.write(tag);
            open.writeBytes(length);
        }
        open.writeBytes(content);
    }

    private void nestIndefinite(int tag, int levels) {
        byte[] content = open.toByteArray();
        open.reset();
        for (int level = 0; level < levels; level++) {
            open.write(tag);
            open.write(0x80);
        }
        open.writeBytes(content);
        open.writeBytes(new byte[2 * levels]);
    }

    private void repeat(int times) {
        byte[] content = open.toByteArray();
        for (int count = 0; count < times; count++) {
            open.writeBytes(content);
        }
    }

    private static byte[] length(int length) {
        if (length < 0x80) {
            return new byte[] {(byte) length};
        }
        int count = Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
        byte[] bytes = new byte[1 + count];
        bytes[0] = (byte) (0x80 | count);
        for (int index = 0; index < count; index++) {
            bytes[count - index] = (byte) (length >>> (Byte.SIZE * index));
        }
        return bytes;
    }

    /** An outline that expands to these bytes, with their lengths as they are. */
    static byte[] literal(byte[] bytes) {
        var out = new ByteArrayOutputStream();
        for (byte next : bytes) {
            out.write(next);
            if (next == MARK) {
                out.write(LITERAL);
            }
        }
        return out.toByteArray();
    }

    /** An outline that expands to these bytes, and leaves out every length of DER, also inside strings. */
    static byte[] of(byte[] bytes) {
        try {
            return of(Element.of(bytes));
        } catch (MalformedException notBer) {
            return literal(bytes);
        }
    }

    private static byte[] of(Element element) {
        byte[] encoded = element.encoded();
        byte[] content = element.content();
        byte[] length = length(content.length);
        int tagBytes = (element.tag() & 0x1F) == 0x1F ? 2 : 1;
        if (tagBytes + length.length + content.length != encoded.length || encoded[tagBytes] != length[0]) {
            return literal(encoded);
        }
        var out = new ByteArrayOutputStream();
        out.writeBytes(literal(Arrays.copyOf(encoded, tagBytes)));
        out.writeBytes(new byte[] {MARK, OPEN});
        if (element.isConstructed()) {
            element.children().forEach(child -> out.writeBytes(of(child)));
        } else if (element.tag() == Tag.BIT_STRING && content.length > 0) {
            out.writeBytes(literal(Arrays.copyOf(content, 1)));
            out.writeBytes(of(Arrays.copyOfRange(content, 1, content.length)));
        } else {
            out.writeBytes(element.tag() == Tag.OCTET_STRING ? of(content) : literal(content));
        }
        out.writeBytes(new byte[] {MARK, CLOSE});
        return out.toByteArray();
    }
}
