package org.chancery.service.batch.intake;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.Mode;
import org.chancery.intake.Column;
import org.chancery.intake.Signers;
import org.chancery.intake.Verdict.FieldError;
import org.chancery.keys.Digest;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signable;
import org.jspecify.annotations.Nullable;

/** Asks a shift about documents that have no hashes yet, and may never get any. For one batch, on one thread. */
final class ShiftSigners implements Signers {
    private static final Set<Integer> FEWEST_DATA_GROUPS = Set.of(1, 2);

    private record Outline(String code, @Nullable LocalDate expiry, Mode mode, DataGroupHashes dataGroupHashes)
            implements Signable {}

    private record Question(String code, Optional<LocalDate> expiry) {}

    private final Shift shift;
    private final String state;
    // Bounded by the codes, and the days of fifty years.
    private final Map<Question, List<FieldError>> answers = new HashMap<>();

    ShiftSigners(Shift shift, String state) {
        this.shift = shift;
        this.state = state;
    }

    @Override
    public List<FieldError> objections(String documentCode, Optional<LocalDate> expiry) {
        return answers.computeIfAbsent(new Question(documentCode, expiry), this::ask);
    }

    private List<FieldError> ask(Question question) {
        var objections = new ArrayList<FieldError>();
        shift.stateObjection(question.code, state)
                .ifPresent(message -> objections.add(new FieldError(Column.ISSUING_STATE, message)));
        shift.objection(outline(question.code, question.expiry, FEWEST_DATA_GROUPS, LdsVersion.V1_8))
                .ifPresent(fault -> objections.add(
                        "dateOfExpiry".equals(fault.field())
                                ? new FieldError(Column.DATE_OF_EXPIRY, "the date of expiry " + fault.message())
                                : new FieldError(Column.DOCUMENT_CODE, fault.message())));
        return List.copyOf(objections);
    }

    @Override
    public Map<ElementaryFile, Integer> sizes(String documentCode, Set<Integer> dataGroups, LdsVersion lds) {
        return shift.largestSizesOfAny(outline(documentCode, Optional.empty(), dataGroups, lds));
    }

    private Outline outline(String code, Optional<LocalDate> expiry, Set<Integer> dataGroups, LdsVersion lds) {
        Digest digest = shift.digest(code);
        var blank = new TreeMap<Integer, byte[]>();
        dataGroups.forEach(number -> blank.put(number, new byte[digest.length()]));
        return new Outline(code, expiry.orElse(null), shift.mode(code), new DataGroupHashes(digest, blank).in(lds));
    }
}
