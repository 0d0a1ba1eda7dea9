package org.chancery.icao.lds;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * A facial image, recognized by its content and never altered. Its structure is followed to the end marker, which finds
 * a truncated file; its pixels are not decoded.
 */
public final class Portrait {
    /** ISO/IEC 19794-5 gives each dimension two bytes. */
    private static final int MOST_PIXELS = 0xFFFF;

    public enum Format {
        JPEG,
        /** A JP2 file or a raw codestream. */
        JPEG_2000
    }

    /** What an image's header says. */
    record Header(Format format, long width, long height, int components, int bitsPerSample) {}

    private final byte[] bytes;
    private final Header header;

    private Portrait(byte[] bytes, Header header) {
        this.bytes = bytes;
        this.header = header;
    }

    /** Reads an image, or throws an {@link IllegalArgumentException} that says why it cannot go on a chip. */
    public static Portrait of(byte[] image) {
        byte[] bytes = image.clone();
        Header header = header(bytes);
        if (Math.min(header.width(), header.height()) < 1 || Math.max(header.width(), header.height()) > MOST_PIXELS) {
            throw new IllegalArgumentException("the portrait's width and height must be 1 to 65,535 pixels");
        }
        if (header.components() != 1 && header.components() != 3) {
            throw new IllegalArgumentException("the portrait has " + header.components()
                    + " colour channels; save it as RGB or greyscale, without CMYK or transparency");
        }
        return new Portrait(bytes, header);
    }

    private static Header header(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 16), StandardCharsets.ISO_8859_1);
        try {
            if (start.startsWith("\u00FF\u00D8\u00FF")) {
                return Jpeg.header(ByteBuffer.wrap(bytes));
            }
            if (start.startsWith("\0\0\0\fjP  \r\n\u0087\n")) {
                return Jpeg2000.fileHeader(ByteBuffer.wrap(bytes));
            }
            if (start.startsWith("\u00FFO\u00FFQ")) {
                return Jpeg2000.codestreamHeader(ByteBuffer.wrap(bytes));
            }
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("the portrait is cut short or damaged; copy or export it again", e);
        }
        throw new IllegalArgumentException("the portrait is " + kind(start) + "; a chip takes JPEG or JPEG 2000");
    }

    private static String kind(String start) {
        return switch (start) {
            case "" -> "an empty file";
            case String s when s.startsWith("\u0089PNG") -> "a PNG image";
            case String s when s.startsWith("GIF8") -> "a GIF image";
            case String s when s.startsWith("BM") -> "a BMP image";
            case String s when s.startsWith("II*") || s.startsWith("MM\0*") -> "a TIFF image";
            case String s when s.startsWith("WEBP", 8) -> "a WebP image";
            case String s when s.startsWith("ftyp", 4) -> "a HEIF or AVIF image";
            case String s when s.startsWith("%PDF") -> "a PDF file";
            default -> "not an image of a known kind";
        };
    }

    /** The next bytes as a buffer of their own. */
    static ByteBuffer take(ByteBuffer image, long length) {
        if (length < 0 || length > image.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer part = image.slice(image.position(), (int) length);
        image.position(image.position() + (int) length);
        return part;
    }

    static IllegalArgumentException damaged(String how) {
        return new IllegalArgumentException("the portrait is damaged (" + how + "); copy or export it again");
    }

    public Format format() {
        return header.format();
    }

    public int width() {
        return (int) header.width();
    }

    public int height() {
        return (int) header.height();
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    Header header() {
        return header;
    }
}
