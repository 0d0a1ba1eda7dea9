package org.chancery.client;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The service refused a request, and said why (RFC 9457). */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String detail;
    private final transient List<Fault> errors;
    private final @Nullable String instance;
    private final @Nullable String requestId;
    private final @Nullable Duration retryAfter;
    private final boolean busy;

    /** One thing wrong with the request. A row counts a batch's lines from 1. */
    public record Fault(@Nullable Integer row, @Nullable String field, String message) {
        @Override
        public String toString() {
            return (row == null ? "" : "row " + row + ": ") + (field == null ? "" : field + ": ") + message;
        }
    }

    ProblemException(
            int status,
            String detail,
            List<Fault> errors,
            @Nullable String instance,
            @Nullable String requestId,
            @Nullable Duration retryAfter,
            boolean busy) {
        super(describe(detail, errors));
        this.instance = instance;
        this.retryAfter = retryAfter;
        this.busy = busy;
        this.requestId = requestId;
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

    /** The path at which the service keeps more about it, such as all the errors of a batch. */
    public Optional<String> instance() {
        return Optional.ofNullable(instance);
    }

    /** What the service's log knows the request by. */
    public Optional<String> requestId() {
        return Optional.ofNullable(requestId);
    }

    /** How long the service asks to be left alone, with a 429 or 503. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    /** Whether it was refused for load alone. Nothing was done, and the very same request may be sent again. */
    public boolean busy() {
        return busy;
    }

    private static String describe(String detail, List<Fault> errors) {
        if (errors.size() == 1 && detail.contains(errors.getFirst().message())) {
            return detail;
        }
        return detail + errors.stream().map(fault -> "\n  " + fault).collect(Collectors.joining());
    }
}
