package org.chancery.icao.inspect;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.ldif.LdifEntry;
import org.chancery.icao.ldif.LdifReader;
import org.chancery.icao.lds.ElementaryFile;

/** An open file: LDIF of any size, which is streamed, or DER, BER or PEM. */
final class Source {
    private static final int LOOK_AHEAD = 64 * 1024;
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_NAMED = 1_000;

    private final InputStream in;
    private final boolean ldif;

    interface Reader<T> {
        T read(Source source) throws IOException;
    }

    /** How many entries an LDIF file had, how many of its objects could not be read, and the first of those. */
    record Walk(int entries, int failures, List<String> damaged) {}

    private Source(InputStream in) throws IOException {
        this.in = in;
        in.mark(LOOK_AHEAD);
        ldif = LdifReader.recognizes(in.readNBytes(LOOK_AHEAD));
        in.reset();
    }

    /** The caller closes the stream. */
    static Source of(InputStream in) throws IOException {
        return new Source(new BufferedInputStream(in));
    }

    /** Puts the file's name before whatever is wrong with it. */
    static <T> T read(Path file, UnaryOperator<InputStream> watcher, Reader<T> reader) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "a folder, where a file is needed");
        }
        try (InputStream in = new BufferedInputStream(watcher.apply(Files.newInputStream(file)))) {
            return reader.read(new Source(in));
        } catch (MalformedException e) {
            throw new MalformedException(file + ": " + e.getMessage(), e);
        }
    }

    /** Goes by the outline alone, so that the reader of that kind can say what is wrong with a damaged one. */
    static ObjectKind kindOf(byte[] object) {
        if (object.length == 0) {
            throw new MalformedException("it is empty");
        }
        return ObjectKind.of(object)
                .or(() -> ElementaryFile.ofTag(Byte.toUnsignedInt(object[0]))
                        .filter(file -> file != ElementaryFile.SOD)
                        .map(_ -> ObjectKind.DATA_GROUP))
                .orElseThrow(() ->
                        new MalformedException("Not a certificate, request, CRL, signed list, LDIF or chip file"));
    }

    boolean isLdif() {
        return ldif;
    }

    /** The file itself, or each of its PEM blocks. */
    List<byte[]> objects() throws IOException {
        byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
        if (in.read() >= 0) {
            throw new MalformedException("it is over " + MOST_MEGABYTES + " MB, and is not LDIF");
        }
        return Pem.objects(bytes);
    }

    LdifReader entries() {
        return new LdifReader(in);
    }

    /** Hands over each signed object of an LDIF file. One state's damaged object does not hide the others. */
    Walk walk(Consumer<byte[]> visitor) throws IOException {
        LdifReader reader = entries();
        var damaged = new ArrayList<String>();
        int entries = 0;
        int failures = 0;
        for (Optional<LdifEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            entries++;
            for (byte[] object : entry.get().signedObjects()) {
                try {
                    visitor.accept(object);
                } catch (MalformedException e) {
                    if (++failures <= MOST_NAMED) {
                        damaged.add(entry.get().place() + ": " + e.getMessage());
                    }
                }
            }
        }
        if (failures > MOST_NAMED) {
            damaged.add((failures - MOST_NAMED) + " more objects that cannot be read");
        }
        return new Walk(entries, failures, damaged);
    }
}
