package org.chancery.service.console.publishing;

import java.util.ArrayList;
import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;
import org.chancery.service.pkd.Declaration;
import org.chancery.service.pkd.DeviationListCeremony;
import org.chancery.service.pkd.SignedLists;

/** The state's deviations in force, and the lists that have declared them. */
public record DeviationLists(
        List<DeviationListCeremony.Declared> inForce, boolean hasSigner, Page<SignedLists.SignedList> history)
        implements Screen {
    /** A document is covered if all of these hold. Document numbers are only counted. */
    public static List<String> coverage(Declaration deviation) {
        var parts = new ArrayList<String>();
        if (deviation.documentCode() != null) {
            parts.add("Document code " + deviation.documentCode());
        }
        if (deviation.firstIssued() != null && deviation.lastIssued() != null) {
            parts.add("Issued from " + Text.date(deviation.firstIssued()) + " to " + Text.date(deviation.lastIssued()));
        }
        if (deviation.signer() != null) {
            parts.add("Signed by " + deviation.signer().substring(0, 12) + "…");
        }
        if (deviation.numbers() != null) {
            parts.add(Text.count(deviation.numbers().size(), "document number"));
        }
        return parts;
    }
}
