package org.chancery.agent;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.chancery.client.Signer;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.jspecify.annotations.Nullable;

/** What read-back is authenticated against. The service is asked for each chip, so a revocation counts at once. */
final class Trust {
    /** Passive authentication. */
    interface Authenticator {
        /** Empty for a valid document. */
        List<String> reasonsAgainst(DocumentFiles files);
    }

    private record Prepared(Signer.Trust from, PassiveAuthentication verifier) {}

    private final List<Certificate> ownAnchors;
    private @Nullable Prepared prepared;

    /** Any anchors given here replace the service's. */
    Trust(List<Certificate> ownAnchors) {
        this.ownAnchors = ownAnchors;
    }

    synchronized Authenticator authenticator(Signer.Trust offered) {
        if (prepared == null
                || !same(prepared.from().anchors(), offered.anchors())
                || !same(prepared.from().crls(), offered.crls())) {
            prepared = new Prepared(offered, verifier(offered));
        }
        PassiveAuthentication verifier = prepared.verifier();
        return files ->
                verifier.check(files, Instant.now(), Policy.ANY_ALGORITHM).reasons();
    }

    private PassiveAuthentication verifier(Signer.Trust offered) {
        Anchors anchors = Anchors.of(
                ownAnchors.isEmpty()
                        ? offered.anchors().stream().map(Certificate::read).toList()
                        : ownAnchors);
        if (anchors.isEmpty()) {
            throw new IllegalStateException("There is no CSCA certificate to check the chips against");
        }
        return new PassiveAuthentication(
                anchors, offered.crls().stream().map(Crl::read).toList());
    }

    private static boolean same(List<byte[]> one, List<byte[]> other) {
        return Arrays.deepEquals(one.toArray(), other.toArray());
    }
}
