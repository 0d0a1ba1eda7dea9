package org.chancery.icao.inspect;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/**
 * The certificates, CRLs and deviation lists in a file, a PEM bundle, a master list or an LDIF download, as given: whoever names the
 * file vouches for it. Of a master list these are its members, not the certificates that travel with its signature.
 *
 * @param warnings what was passed over, and any list whose signature is wrong
 */
public record TrustFile(
        List<Certificate> certificates, List<Crl> crls, List<DeviationList> deviationLists, List<String> warnings) {
    public TrustFile {
        certificates = List.copyOf(certificates);
        crls = List.copyOf(crls);
        deviationLists = List.copyOf(deviationLists);
        warnings = List.copyOf(warnings);
    }

    /** Throws {@link MalformedException}, with the file's name, for any other kind of file. */
    public static TrustFile read(Path file) throws IOException {
        return read(file, UnaryOperator.identity());
    }

    /** The same, read through the stream that the watcher wraps around the file's, such as to show progress. */
    public static TrustFile read(Path file, UnaryOperator<InputStream> watcher) throws IOException {
        return Source.read(file, watcher, source -> {
            var found = new Found();
            if (source.isLdif()) {
                source.walk(found::add).damaged().forEach(damage -> found.warnings.add("passed over " + damage));
            } else {
                source.objects().forEach(found::add);
            }
            return new TrustFile(found.certificates, found.crls, found.deviationLists, found.warnings);
        });
    }

    private static final class Found {
        final List<Certificate> certificates = new ArrayList<>();
        final List<Crl> crls = new ArrayList<>();
        final List<DeviationList> deviationLists = new ArrayList<>();
        final List<String> warnings = new ArrayList<>();

        void add(byte[] object) {
            ObjectKind kind = Source.kindOf(object);
            switch (kind) {
                case CERTIFICATE -> certificates.add(Certificate.read(object));
                case CRL -> crls.add(Crl.read(object));
                case DEVIATION_LIST -> deviationLists.add(DeviationList.read(object));
                case MASTER_LIST -> add(MasterList.read(object));
                default ->
                    throw new MalformedException(
                            "it is a " + kind.words() + ", not a certificate, CRL, master list or LDIF file");
            }
        }

        void add(MasterList list) {
            certificates.addAll(list.certificates());
            list.damaged().forEach(damage -> warnings.add("passed over a master list's " + damage));
            SignatureCheck signature = new Issuers(List.of()).check(list.signedData());
            if (signature.isInvalid()) {
                warnings.add("a master list is taken as given, although its signature is " + signature.detail());
            }
        }
    }
}
