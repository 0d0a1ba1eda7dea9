package org.chancery.service.console.batches;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.Optional;
import org.chancery.icao.inspect.Holder;
import org.chancery.icao.lds.Portrait;
import org.chancery.service.console.Screen;
import org.chancery.service.report.Register;

/** A holder as the chip will show them. There is none once the data is purged, or if only hashes were sent. */
public record DataPage(Register.Issuance document, Optional<Holder> holder, Optional<Portrait> portrait)
        implements Screen {
    /** As on a data page, from the MRZ's YYMMDD, which has no century and may have fillers for unknown parts. */
    public static String date(String digits) {
        String known = digits.replace('<', 'X');
        String month = known.substring(2, 4);
        if (month.matches("0[1-9]|1[0-2]")) {
            month = Month.of(Integer.parseInt(month)).getDisplayName(TextStyle.SHORT, Locale.ENGLISH);
        }
        return known.substring(4) + " " + month + " " + known.substring(0, 2);
    }

    public String whyAbsent() {
        return switch (document.fate()) {
            case ENCODED, UNVERIFIED -> "It was purged when the chip was written.";
            case REMADE -> "It went to the document that took this one's place.";
            case VOID -> "It was purged when the document was voided, or before.";
            case CANCELLED -> "It was purged when the batch was cancelled.";
            case PURGED -> "It was purged when its retention ended.";
            case SIGNED -> "This document was signed from its hashes, so the data never came here.";
            case UNSIGNED, WAITING, HALTED, WRITING, IN_DOUBT, SPOILED, DESTROYED ->
                "It has been purged, or only its hashes were sent.";
        };
    }

    @Override
    public String toString() {
        return "DataPage[withheld]";
    }
}
