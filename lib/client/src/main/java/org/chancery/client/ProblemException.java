package org.chancery.client;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The service refused a request, and said why (RFC 9457). */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String detail;
    private final transient List<Fault> errors;

    /** One thing wrong with the request. A row counts a batch's lines from 1. */
    public record Fault(@Nullable Integer row, @Nullable String field, String message) {
        @Override
        public String toString() {
            return (row == null ? "" : "row " + row + ": ") + (field == null ? "" : field + ": ") + message;
        }
    }

    public ProblemException(int status, String detail, List<Fault> errors) {
        super(describe(detail, errors));
        this.status = status;
        this.detail = detail;
        this.errors = List.copyOf(errors);
    }

    /** The HTTP status. */
    public int status() {
        return status;
    }

    public String detail() {
        return detail;
    }

    public List<Fault> errors() {
        return errors;
    }

    private static String describe(String detail, List<Fault> errors) {
        if (errors.size() == 1 && detail.contains(errors.getFirst().message())) {
            return detail;
        }
        return detail + errors.stream().map(fault -> "\n  " + fault).collect(Collectors.joining());
    }
}
