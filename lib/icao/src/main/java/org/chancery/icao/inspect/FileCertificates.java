package org.chancery.icao.inspect;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.x509.Certificate;

/** The certificates in a list, a bundle or an LDIF download of any size, handed over one at a time. */
public final class FileCertificates {
    private FileCertificates() {}

    /**
     * Of a master list these are its members. What is damaged in an LDIF file is passed over; {@link Inspection} names it.
     *
     * @throws MalformedException with the file's name, if it is of a kind that holds no certificates
     */
    public static void each(Path file, Consumer<Certificate> receiver) throws IOException {
        Source.read(file, UnaryOperator.identity(), source -> {
            if (source.isLdif()) {
                return source.walk(object -> within(object).forEach(receiver));
            }
            List<byte[]> objects = source.objects();
            List<Certificate> found =
                    objects.stream().flatMap(object -> within(object).stream()).toList();
            ObjectKind kind = Source.kindOf(objects.getFirst());
            if (found.isEmpty() && kind != ObjectKind.MASTER_LIST) {
                throw new MalformedException(
                        "it is a " + kind.words() + ", not certificates, a master list or an LDIF file");
            }
            found.forEach(receiver);
            return found;
        });
    }

    private static List<Certificate> within(byte[] object) {
        return switch (Source.kindOf(object)) {
            case CERTIFICATE -> List.of(Certificate.read(object));
            case MASTER_LIST -> MasterList.read(object).certificates();
            default -> List.of();
        };
    }
}
