package org.chancery.service.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.inspect.Holder;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.Portrait;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.batch.Secrecy;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** The one way by which a person sees a holder: one document at a time, and on record before it is shown. */
@Component
public final class Disclosures {
    private final PersonalData personalData;
    private final Facilities facilities;
    private final Secrecy secrecy;
    private final Transactions transactions;
    private final Audit audit;

    Disclosures(
            PersonalData personalData, Facilities facilities, Secrecy secrecy, Transactions transactions, Audit audit) {
        this.personalData = personalData;
        this.facilities = facilities;
        this.secrecy = secrecy;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** Empty if the data is purged, or never came. */
    public Optional<DocumentFiles> files(Register.Issuance document, Caller.Human reader) {
        return disclose(document, reader, "document.holder-read");
    }

    public Optional<Portrait> portrait(Register.Issuance document, Caller.Human reader) {
        return disclose(document, reader, "document.portrait-read").flatMap(Holder::portrait);
    }

    private Optional<DocumentFiles> disclose(Register.Issuance document, Caller.Human reader, String act) {
        if (secrecy.isSealedOnly(facilities.named(document.facility()))) {
            throw Problem.forbidden("The facility " + document.facility()
                    + " takes only sealed batches, and no person sees their holders.");
        }
        Map<String, byte[]> files = personalData.files(List.of(document.id())).get(document.id());
        if (files == null) {
            return Optional.empty();
        }
        transactions.run(() -> audit.record(reader.actor(), act, document.id(), Map.of()));
        return Optional.of(DocumentFiles.named(files));
    }
}
