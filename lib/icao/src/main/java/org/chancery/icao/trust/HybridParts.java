package org.chancery.icao.trust;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.HybridMarker;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;

/**
 * Finds all of a document's signers, and checks that a hybrid is whole: that the post-quantum signature which its marker
 * announces is there, and is over the same hashes. A document that is no hybrid has no step.
 */
record HybridParts(List<Signer> signers, Optional<Step> step) {
    static HybridParts of(SecurityObject sod, Optional<byte[]> secondFile) {
        List<Signer> own = sod.signedData().signers();
        try {
            Optional<HybridMarker> marker = MalformedException.within("The hybrid marker is damaged", sod::marker);
            List<Signer> second =
                    secondFile.map(file -> signersOfSecond(sod, file)).orElse(List.of());
            Optional<Step> step = marker.map(found -> asAnnounced(found, own, second))
                    .or(() -> secondFile.map(_ -> Check.HYBRID.warning("EF.SOD does not announce EF.SOD2")));
            return new HybridParts(Stream.concat(own.stream(), second.stream()).toList(), step);
        } catch (MalformedException e) {
            return new HybridParts(own, Optional.of(Check.HYBRID.failed(String.valueOf(e.getMessage()))));
        }
    }

    private static List<Signer> signersOfSecond(SecurityObject sod, byte[] file) {
        SignedData second = MalformedException.within("EF.SOD2 is damaged", () -> SecurityObject.read(file))
                .signedData();
        if (!Arrays.equals(second.content(), sod.signedData().content())) {
            throw new MalformedException(
                    "EF.SOD2 lists other hashes than EF.SOD: it is changed, or from another document");
        }
        return second.signers();
    }

    private static Step asAnnounced(HybridMarker marker, List<Signer> own, List<Signer> second) {
        boolean inSameFile = marker.location() == HybridMarker.Location.SAME_FILE;
        String where = inSameFile ? "EF.SOD" : "EF.SOD2";
        List<Signer> candidates = inSameFile ? own.stream().skip(1).toList() : second;
        if (candidates.isEmpty()) {
            return Check.HYBRID.failed("the post-quantum signature was stripped: the marker announces one in " + where);
        }
        return candidates.stream().anyMatch(marker::announces)
                ? Check.HYBRID.passed("the post-quantum signature that the marker announces is in " + where)
                : Check.HYBRID.failed(
                        "the second signature, in " + where + ", is not by the DS that the marker announces");
    }
}
