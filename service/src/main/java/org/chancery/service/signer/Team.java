package org.chancery.service.signer;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.SodIssuer;

/** The Document Signers that sign one document together, in the order of their signatures. */
record Team(Mode mode, List<Ds> members) {
    SodIssuer issuer() {
        return SodIssuer.of(
                mode,
                members.stream()
                        .map(ds -> new DocumentSigner(
                                Objects.requireNonNull(ds.certificate()),
                                ds.key().algorithm()))
                        .toList());
    }

    boolean maySignAt(Instant time) {
        return members.stream().allMatch(ds -> ds.usage() != null && ds.usage().contains(time));
    }

    /** The same signers are the same team, whatever they have counted meanwhile. */
    Identity identity() {
        return new Identity(mode, members.stream().map(Ds::id).toList());
    }

    record Identity(Mode mode, List<UUID> signers) {}
}
