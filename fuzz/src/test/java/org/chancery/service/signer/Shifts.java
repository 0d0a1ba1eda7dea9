package org.chancery.service.signer;

import java.util.List;
import java.util.UUID;
import org.chancery.fuzz.Utopia;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithms;
import org.chancery.service.access.Facility;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.StoredKey;

/** A facility's signers without a database or a vault: enough to check rows, and not to sign them. */
public final class Shifts {
    private Shifts() {}

    public static Shift of(Certificate certificate) {
        var id = new UUID(1, 2);
        var facility = new Facility(id, "Specimen", Utopia.NOW);
        String algorithm = Algorithms.forKey(certificate.publicKey()).getFirst().name();
        var key = new StoredKey(
                id,
                null,
                null,
                "DS",
                KeyPurpose.DOCUMENT_SIGNER,
                algorithm,
                StoredKey.State.LIVE,
                new byte[0],
                null,
                null);
        var ds = new Ds(
                id, facility, Line.CLASSICAL, key, 1, 0, null, certificate, certificate.validity(), null, false, false);
        SodIssuer issuer = new Team(Mode.CLASSICAL, List.of(ds)).issuer();
        return new Shift(facility, List.of(ds), new Schedule(List.of(), Mode.CLASSICAL), Utopia.TODAY, _ -> issuer);
    }
}
