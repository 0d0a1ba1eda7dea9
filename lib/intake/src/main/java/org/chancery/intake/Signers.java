package org.chancery.intake;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.LdsVersion;

/** What the checks need to know of the Document Signers that will sign a batch. */
public interface Signers {
    /** Why none of them may sign such a document, if that is so. */
    List<Verdict.FieldError> objections(String documentCode, Optional<LocalDate> expiry);

    /** The most bytes that its EF.SOD, and any EF.SOD2, will have. Empty if none of them signs that code. */
    Map<ElementaryFile, Integer> sizes(String documentCode, Set<Integer> dataGroups, LdsVersion lds);

    /** Where no certificate is at hand: signers that object to nothing, and make an EF.SOD of this size. */
    static Signers assuming(int sodBytes) {
        return new Signers() {
            @Override
            public List<Verdict.FieldError> objections(String documentCode, Optional<LocalDate> expiry) {
                return List.of();
            }

            @Override
            public Map<ElementaryFile, Integer> sizes(String documentCode, Set<Integer> dataGroups, LdsVersion lds) {
                return Map.of(ElementaryFile.SOD, sodBytes);
            }
        };
    }
}
