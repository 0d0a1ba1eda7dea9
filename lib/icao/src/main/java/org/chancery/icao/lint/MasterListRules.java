package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import java.util.Set;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.MasterList;

/** The master list profile. The members are other states' work, and are not held to the certificate rules. */
final class MasterListRules {
    static final List<Rule<MasterList>> RULES = List.of(
            error("master-list.version", part12("9.2")).requires(list -> list.version() == 0, "the version must be 0"),
            error("master-list.der-order", part12("9.2"))
                    .requires(
                            MasterListRules::isInOrder,
                            "the members must be in DER's order, or a reader that re-encodes them breaks the signature"),
            error("master-list.own-csca", part12("5.3"))
                    .requires(
                            list -> ListSignerRules.hasIssuers(list.signedData(), list.certificates()),
                            "the list must include the CSCA that issued its signer's certificate"),
            error("master-list.only-cscas", part12("9.2"))
                    .reports(list -> list.certificates().stream()
                            .filter(member -> !member.isCsca())
                            .findFirst()
                            .map(member -> member + " is not a CSCA's certificate")),
            warning("master-list.no-duplicates", part12("9.2"))
                    .requires(
                            list -> Set.copyOf(list.certificates()).size()
                                    == list.certificates().size(),
                            "a certificate is listed more than once"));

    private MasterListRules() {}

    private static boolean isInOrder(MasterList list) {
        return Der.isSorted(
                Element.of(list.signedData().content()).children().getLast().longList());
    }
}
