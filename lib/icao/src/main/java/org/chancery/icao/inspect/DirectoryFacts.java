package org.chancery.icao.inspect;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** Sums up an LDIF download. It has no signature of its own, so those of its objects stand in. */
final class DirectoryFacts {
    private final Issuers issuers;
    private final Facts facts = new Facts();
    private final Census census = new Census();
    private final Map<ObjectKind, Integer> kinds = new EnumMap<>(ObjectKind.class);
    private int valid;
    private int invalid;
    private int unchecked;

    private DirectoryFacts(Issuers issuers) {
        this.issuers = issuers;
    }

    static Inspection of(Source source, Issuers issuers) throws IOException {
        var directory = new DirectoryFacts(issuers);
        return directory.sum(source.walk(directory::visit));
    }

    private void visit(byte[] object) {
        ObjectKind kind = Source.kindOf(object);
        switch (kind) {
            case CERTIFICATE -> {
                Certificate certificate = Certificate.read(object);
                census.count(certificate);
                tally(certificate, issuers.check(certificate));
            }
            case CRL -> {
                Crl crl = Crl.read(object);
                tally("a CRL by " + crl.issuer(), issuers.check(crl));
            }
            case MASTER_LIST -> {
                MasterList list = MasterList.read(object);
                list.certificates().forEach(census::count);
                tally("a master list", issuers.check(list.signedData()));
            }
            case DEVIATION_LIST ->
                tally(
                        "a deviation list",
                        issuers.check(DeviationList.read(object).signedData()));
            default -> throw new MalformedException("a " + kind.words() + " does not belong in the PKD");
        }
        kinds.merge(kind, 1, Integer::sum);
    }

    private void tally(Object signed, SignatureCheck check) {
        if (check.isValid()) {
            valid++;
        } else if (check.isInvalid()) {
            invalid++;
            facts.fault("the signature of " + signed + " is " + check.detail());
        } else {
            unchecked++;
        }
    }

    private Inspection sum(Source.Walk walk) {
        facts.add("entries", walk.entries());
        facts.add("masterLists", kinds.getOrDefault(ObjectKind.MASTER_LIST, 0));
        facts.add("deviationLists", kinds.getOrDefault(ObjectKind.DEVIATION_LIST, 0));
        facts.add("crls", kinds.getOrDefault(ObjectKind.CRL, 0));
        census.addTo(facts);
        walk.damaged().forEach(facts::fault);
        boolean allValid = valid > 0 && invalid + unchecked + walk.failures() == 0;
        String detail = "valid on %d objects, invalid on %d, and not checked on %d"
                .formatted(valid, invalid, unchecked + walk.failures());
        return facts.about(
                ObjectKind.LDIF,
                new SignatureCheck(allValid || invalid > 0 ? Optional.of(allValid) : Optional.empty(), detail));
    }
}
