package org.chancery.icao.cms;

import java.math.BigInteger;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;

/** How a signer names its certificate. Equal ids name the same one, so they can be a map's keys. */
public sealed interface SignerId {
    record IssuerAndSerial(Name issuer, BigInteger serial) implements SignerId {
        @Override
        public String toString() {
            return "serial " + serial.toString(16) + " of " + issuer;
        }
    }

    record SubjectKey(KeyIdentifier identifier) implements SignerId {
        @Override
        public String toString() {
            return "key " + identifier;
        }
    }

    default boolean names(Certificate certificate) {
        return switch (this) {
            case IssuerAndSerial(Name issuer, BigInteger serial) ->
                serial.equals(certificate.serial()) && issuer.equals(certificate.issuer());
            case SubjectKey(KeyIdentifier identifier) -> identifier.equals(certificate.keyIdentifier());
        };
    }
}
