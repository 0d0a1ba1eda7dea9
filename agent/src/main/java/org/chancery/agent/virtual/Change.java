package org.chancery.agent.virtual;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;

/** One change to a chip's lasting memory. A chip is its size and the changes so far, which is how a file keeps it. */
sealed interface Change {
    byte CREATE = 'C';
    byte WRITE = 'W';
    byte PUT = 'P';

    void writeTo(DataOutput out) throws IOException;

    record Create(boolean inApplication, int id, int shortId, int size) implements Change {
        @Override
        public void writeTo(DataOutput out) throws IOException {
            out.writeByte(CREATE);
            out.writeBoolean(inApplication);
            out.writeShort(id);
            out.writeByte(shortId);
            out.writeInt(size);
        }
    }

    record Write(boolean inApplication, int id, int offset, byte[] bytes) implements Change {
        @Override
        public void writeTo(DataOutput out) throws IOException {
            out.writeByte(WRITE);
            out.writeBoolean(inApplication);
            out.writeShort(id);
            out.writeInt(offset);
            writeBytes(out, bytes);
        }
    }

    record Put(Memory.Item item, byte[] value) implements Change {
        @Override
        public void writeTo(DataOutput out) throws IOException {
            out.writeByte(PUT);
            out.writeUTF(item.name());
            writeBytes(out, value);
        }
    }

    /** Throws EOFException where the change is cut short. */
    static Change readFrom(DataInputStream in) throws IOException {
        return switch (in.readByte()) {
            case CREATE -> new Create(in.readBoolean(), in.readUnsignedShort(), in.readUnsignedByte(), in.readInt());
            case WRITE -> new Write(in.readBoolean(), in.readUnsignedShort(), in.readInt(), readBytes(in));
            case PUT -> new Put(Memory.Item.valueOf(in.readUTF()), readBytes(in));
            default -> throw new IllegalArgumentException("an unknown kind of change");
        };
    }

    private static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeShort(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes);
        return bytes;
    }
}
