package org.chancery.icao.trust;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.bouncycastle.asn1.ASN1Primitive;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ElementaryFile;

/** Compares what was read from a chip with what its EF.SOD lists. */
final class DataGroupChecks {
    private static final Set<Integer> MANDATORY = Set.of(1, 2);

    private final SecurityObject sod;
    private final Map<Integer, byte[]> hashes;

    DataGroupChecks(SecurityObject sod, Map<Integer, byte[]> hashes) {
        this.sod = sod;
        this.hashes = hashes;
    }

    boolean matches(int number) {
        return sod.hash(number)
                .filter(listed -> MessageDigest.isEqual(listed, hashes.get(number)))
                .isPresent();
    }

    List<Step> hashes() {
        var numbers = new TreeSet<>(MANDATORY);
        numbers.addAll(sod.dataGroups());
        numbers.addAll(hashes.keySet());
        var steps = new ArrayList<Step>();
        for (int number : numbers) {
            hash(number).ifPresent(steps::add);
        }
        return steps;
    }

    private Optional<Step> hash(int number) {
        String name = "DG" + number;
        if (!hashes.containsKey(number)) {
            // A reader need not read the others, and without extended access control it cannot read DG3 and DG4.
            return Optional.of(Check.HASHES.failed(name + " is missing")).filter(_ -> MANDATORY.contains(number));
        }
        if (sod.hash(number).isEmpty()) {
            String detail = name + " is not listed in EF.SOD, so it is not authenticated";
            return Optional.of(MANDATORY.contains(number) ? Check.HASHES.failed(detail) : Check.HASHES.warning(detail));
        }
        return Optional.of(
                matches(number)
                        ? Check.HASHES.passed(name + " matches its hash in EF.SOD")
                        : Check.HASHES.failed(name + " does not match its hash in EF.SOD"));
    }

    /** EF.CardAccess is not signed, so DG14 must repeat it, or PACE could be weakened unseen (Part 11, 4.2). */
    Step cardAccess(byte[] cardAccess, Optional<byte[]> dg14) {
        if (dg14.isEmpty() || !matches(14)) {
            return Check.CARD_ACCESS.warning("EF.CardAccess is not confirmed, for want of an authentic DG14");
        }
        try {
            List<ASN1Primitive> offered = securityInfos(Element.atStartOf(cardAccess));
            List<ASN1Primitive> signed = securityInfos(Element.atStartOf(dg14.get())
                    .expect(ElementaryFile.DG14.tag())
                    .only());
            return !offered.isEmpty() && signed.containsAll(offered)
                    ? Check.CARD_ACCESS.passed("DG14 repeats EF.CardAccess")
                    : Check.CARD_ACCESS.failed("EF.CardAccess differs from what DG14 holds");
        } catch (MalformedException e) {
            return Check.CARD_ACCESS.failed("EF.CardAccess cannot be compared with DG14: " + e.getMessage());
        }
    }

    private static List<ASN1Primitive> securityInfos(Element set) {
        return set.expect(Tag.SET).children().stream()
                .map(info -> info.as("a SecurityInfo", decoded -> decoded))
                .toList();
    }
}
