package org.chancery.icao.inspect;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.ldif.LdifEntry;
import org.chancery.icao.ldif.LdifReader;

/**
 * A file that a PKD is given: a signed object in DER, BER or PEM, an LDIF download, or a ZIP of those. It is recognized by
 * its content and streamed. One damaged object does not cost the others.
 */
public final class Delivery {
    private static final Set<ObjectKind> WANTED =
            Set.of(ObjectKind.CERTIFICATE, ObjectKind.CRL, ObjectKind.MASTER_LIST, ObjectKind.DEVIATION_LIST);
    private static final Map<String, ObjectKind> BY_EXTENSION = Map.of(
            "cer", ObjectKind.CERTIFICATE,
            "crt", ObjectKind.CERTIFICATE,
            "crl", ObjectKind.CRL,
            "ml", ObjectKind.MASTER_LIST,
            "dl", ObjectKind.DEVIATION_LIST,
            "ldif", ObjectKind.LDIF);

    private final Receiver receiver;
    private int objects;
    private int deletions;

    /** Takes what the file holds, in its order. */
    public interface Receiver {
        /** May throw {@link MalformedException}, and that object is then passed over. */
        void object(ObjectKind kind, byte[] encoded);

        /** What was passed over, or is not what its name says, with its place. */
        void note(String words);
    }

    private Delivery(Receiver receiver) {
        this.receiver = receiver;
    }

    /**
     * The name is for messages alone.
     *
     * @throws MalformedException if the file is cut short or holds nothing for a PKD, perhaps after objects were handed over
     */
    public static void read(Path file, String name, Receiver receiver) throws IOException {
        var delivery = new Delivery(receiver);
        try {
            if (Archive.recognizes(file)) {
                Archive.read(file, delivery::member);
            } else {
                try (InputStream in = Files.newInputStream(file)) {
                    delivery.file(name, Source.of(in), "");
                }
            }
            if (delivery.objects + delivery.deletions == 0) {
                throw new MalformedException("it holds no certificate, CRL or list that can be read");
            }
        } catch (MalformedException e) {
            throw new MalformedException(name + ": " + e.getMessage(), e);
        }
        if (delivery.deletions > 0) {
            receiver.note("it deletes " + delivery.deletions
                    + " directory entries; what the store has of them is kept, since only a CRL revokes");
        }
    }

    /** An archive often has a covering letter. But of a broken download a part has been handed over already. */
    private void member(String name, InputStream in) throws IOException {
        Source source = Source.of(in);
        try {
            file(name, source, name + ": ");
        } catch (MalformedException e) {
            if (source.isLdif()) {
                throw new MalformedException(name + ": " + e.getMessage(), e);
            }
            receiver.note("passed over " + name + ": " + e.getMessage());
        }
    }

    private void file(String name, Source source, String place) throws IOException {
        if (source.isLdif()) {
            directory(source.entries(), place);
            compare(name, ObjectKind.LDIF);
            return;
        }
        List<byte[]> blocks = source.objects();
        if (blocks.size() == 1) {
            compare(name, take(blocks.getFirst()));
            return;
        }
        for (int block = 0; block < blocks.size(); block++) {
            takeOrNote(blocks.get(block), place + "PEM block " + (block + 1));
        }
    }

    private void directory(LdifReader reader, String place) throws IOException {
        Optional<LdifEntry> next = reader.next();
        while (next.isPresent()) {
            LdifEntry entry = next.get();
            boolean deletion = reader.wasDeletion();
            deletions += deletion ? 1 : 0;
            next = reader.next();
            List<byte[]> found = entry.signedObjects();
            if (next.isEmpty()
                    && (found.isEmpty() ? !deletion && reader.endedInMidLine() : isCutShort(found.getLast()))) {
                throw new MalformedException("it is cut short, in the entry that starts at line " + entry.line());
            }
            found.forEach(object -> takeOrNote(object, place + entry.place()));
        }
    }

    private void takeOrNote(byte[] object, String place) {
        try {
            take(object);
        } catch (MalformedException e) {
            receiver.note("passed over " + place + ": " + e.getMessage());
        }
    }

    private ObjectKind take(byte[] object) {
        if (object.length > 1 && object[1] < 0 && isCutShort(object)) {
            throw new MalformedException("it is cut short, after " + object.length + " bytes");
        }
        if (object.length == 0) {
            throw new MalformedException("it is empty");
        }
        ObjectKind kind = ObjectKind.of(object)
                .orElseThrow(() -> new MalformedException("it is not a certificate, a CRL, a signed list or LDIF"));
        if (!WANTED.contains(kind)) {
            throw new MalformedException("it is a " + kind.words() + ", which does not belong in a PKD");
        }
        receiver.object(kind, object);
        objects++;
        return kind;
    }

    /** Whether it begins as a signed object does, and ends before its outer length says. */
    private static boolean isCutShort(byte[] object) {
        if (object.length > 0 && object[0] != Tag.SEQUENCE) {
            return false;
        }
        try {
            Element.atStartOf(object);
            return false;
        } catch (MalformedException e) {
            return true;
        }
    }

    private void compare(String name, ObjectKind found) {
        ObjectKind claimed =
                BY_EXTENSION.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
        if (claimed != null && claimed != found) {
            receiver.note(name + " is named like a " + claimed.words() + ", but is a " + found.words());
        }
    }
}
