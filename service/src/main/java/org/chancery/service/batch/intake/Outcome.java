package org.chancery.service.batch.intake;

import java.util.List;
import java.util.Optional;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.Verdict;
import org.chancery.service.api.Problem;
import org.chancery.service.document.Document;

/** What the checks made of one row, whatever its format. */
sealed interface Outcome {

    /** It has content unless only its hashes were sent. */
    record Good(int row, Document document, Optional<CheckedDocument> content) implements Outcome {}

    /** One that is not skippable has left other rows unread or misread. */
    record Bad(int row, List<Problem.Fault> faults, Optional<Verdict.Identity> identity, boolean skippable)
            implements Outcome {}
}
