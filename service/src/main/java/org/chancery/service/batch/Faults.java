package org.chancery.service.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/** All that is wrong with a batch, so that its sender can mend everything at once. */
final class Faults {
    private static final int MOST_LISTED = 1000;

    private final List<Problem.Fault> listed = new ArrayList<>();
    private int count;

    void add(int row, Problem.Fault fault) {
        count++;
        if (listed.size() < MOST_LISTED) {
            listed.add(fault.inRow(row));
        }
    }

    boolean isEmpty() {
        return count == 0;
    }

    Problem refusal() {
        listed.sort(Comparator.comparing(fault -> Objects.requireNonNull(fault.row())));
        String detail = "The batch has %d %s, and nothing of it was stored.%s"
                .formatted(
                        count,
                        count == 1 ? "error" : "errors",
                        count > MOST_LISTED ? " " + MOST_LISTED + " are listed." : "");
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, detail, listed);
    }
}
