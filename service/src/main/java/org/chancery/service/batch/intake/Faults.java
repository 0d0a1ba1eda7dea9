package org.chancery.service.batch.intake;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.intake.Column;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.service.api.Problem;
import org.chancery.service.document.HashedDocument;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** All that is wrong with a batch, in the order of its rows, so that its sender can mend everything at once. */
final class Faults implements AutoCloseable {
    private static final int MOST_LISTED = 1000;
    private static final int MOST_ERRORS = 5_000_000;
    private static final int LONGEST_FIELD = 100;

    private static final Pattern FIELD = Pattern.compile("(\\w+)(\\.[0-9]{1,2}$)?");
    private static final Set<String> KNOWN_FIELDS = Stream.concat(
                    Stream.of(Holder.class, ReadyMade.class, HashedDocument.class)
                            .flatMap(line -> Arrays.stream(line.getRecordComponents()))
                            .map(RecordComponent::getName),
                    Arrays.stream(Column.values()).map(Column::toString))
            .collect(Collectors.toUnmodifiableSet());

    private final ErrorLog all = new ErrorLog();
    private final List<Problem.Fault> listed = new ArrayList<>();
    private int badRows;
    private boolean skippable = true;

    void add(Outcome.Bad bad) {
        badRows++;
        skippable &= bad.skippable();
        for (Problem.Fault fault : bad.faults()) {
            if (all.count() == MOST_ERRORS) {
                throw new Problem(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        "The batch has over 5,000,000 errors, and was not read to its end. The first are listed.",
                        listed);
            }
            all.add(new ErrorLog.Entry(bad.row(), storable(fault.field()), fault.message()));
            if (listed.size() < MOST_LISTED) {
                listed.add(new Problem.Fault(bad.row(), shortened(fault.field()), fault.message()));
            }
        }
    }

    /** A name of the sender's own making could be anything, a holder's too: it is answered, but never stored. */
    private static @Nullable String storable(@Nullable String field) {
        if (field == null) {
            return null;
        }
        Matcher start = FIELD.matcher(field);
        return start.lookingAt() && KNOWN_FIELDS.contains(start.group(1)) ? start.group() : "(unknown)";
    }

    private static @Nullable String shortened(@Nullable String field) {
        return field == null ? null : field.substring(0, Math.min(field.length(), LONGEST_FIELD));
    }

    ErrorLog all() {
        return all;
    }

    /** The first thousand. */
    List<Problem.Fault> listed() {
        return List.copyOf(listed);
    }

    int badRows() {
        return badRows;
    }

    /** Whether the batch is refused, whatever its other rows are like. */
    boolean bar(IntakeOptions options) {
        return badRows > 0 && !(options.skipBadRows() && skippable);
    }

    Problem refusal(IntakeOptions options) {
        int count = all.count();
        var detail = new StringBuilder(
                "The batch has %d %s, and nothing of it was stored.".formatted(count, count == 1 ? "error" : "errors"));
        if (options.skipBadRows()) {
            detail.append(skippable ? " It has no good row." : " An error that affects other rows cannot be skipped.");
        }
        if (count > MOST_LISTED) {
            detail.append(" The first " + MOST_LISTED + " are listed.");
        }
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, detail.toString(), listed);
    }

    @Override
    public void close() {
        all.close();
    }
}
