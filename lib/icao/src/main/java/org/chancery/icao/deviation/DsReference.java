package org.chancery.icao.deviation;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;

/** How a deviation names the Document Signer of its documents. */
public sealed interface DsReference {
    record ById(SignerId id) implements DsReference {
        @Override
        public boolean names(Certificate ds) {
            return id.names(ds);
        }

        @Override
        public String toString() {
            return id.toString();
        }
    }

    /** The digest is empty where the list names none, or an unknown one; then each is tried. */
    record ByDigest(Optional<Digest> digest, String hex) implements DsReference {
        @Override
        public boolean names(Certificate ds) {
            return digest.map(List::of).orElseGet(() -> List.of(Digest.values())).stream()
                    .anyMatch(each ->
                            HexFormat.of().formatHex(each.hash(ds.encoded())).equalsIgnoreCase(hex));
        }

        @Override
        public String toString() {
            return "the certificate with digest " + hex;
        }
    }

    static DsReference to(Certificate ds) {
        return new ById(new SignerId.IssuerAndSerial(ds.issuer(), ds.serial()));
    }

    boolean names(Certificate ds);
}
