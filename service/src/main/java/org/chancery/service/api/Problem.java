package org.chancery.service.api;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** A refusal that the caller can act on. Its text is sent to the caller, so it never holds personal data. */
public final class Problem extends RuntimeException {
    /** The type of a refusal for load alone: nothing was done, and the very same request may be sent again. */
    public static final String BUSY = "urn:chancery:problem:busy";

    private static final long serialVersionUID = 1;

    private final String type;
    private final HttpStatus status;
    private final String detail;
    private final transient List<Fault> faults;
    private final @Nullable String instance;

    /** One thing wrong with a request. A row counts a batch's lines from 1. */
    public record Fault(@Nullable Integer row, @Nullable String field, String message) {}

    /** RFC 9457. */
    public record Body(
            String type,
            String title,
            int status,
            String detail,
            @Nullable String instance,
            @Nullable String requestId,
            List<Fault> errors) {}

    public Problem(HttpStatus status, String detail, List<Fault> faults) {
        this("about:blank", status, detail, faults, null);
    }

    private Problem(String type, HttpStatus status, String detail, List<Fault> faults, @Nullable String instance) {
        super(detail);
        this.type = type;
        this.instance = instance;
        this.status = status;
        this.detail = detail;
        this.faults = List.copyOf(faults);
    }

    public Problem(HttpStatus status, String detail) {
        this(status, detail, List.of());
    }

    public static Problem invalid(String field, String message) {
        return invalid(List.of(new Fault(null, field, message)));
    }

    public static Problem invalid(List<Fault> faults) {
        Fault first = faults.getFirst();
        String place = first.field() == null ? "" : first.field() + ": ";
        String detail = faults.size() == 1 ? place + first.message() : "The request has " + faults.size() + " errors.";
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, detail, faults);
    }

    /** Runs a library's check of one field, and turns its refusal into a problem that names the field. */
    public static <T> T inField(String field, Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw invalid(field, String.valueOf(e.getMessage()));
        }
    }

    /** Runs the checks of a nested object, and names its fields by their whole path. */
    public static <T> T within(String parent, Supplier<T> checks) {
        try {
            return checks.get();
        } catch (Problem problem) {
            if (problem.faults.isEmpty()) {
                throw problem;
            }
            throw invalid(problem.faults.stream()
                    .map(fault -> new Fault(fault.row(), parent + "." + fault.field(), fault.message()))
                    .toList());
        }
    }

    /** The request is well formed, but the installation's state does not allow it. */
    public static Problem conflict(String detail) {
        return new Problem(HttpStatus.CONFLICT, detail);
    }

    public static Problem busy(HttpStatus status, String reason) {
        return new Problem(BUSY, status, reason + " Nothing was done: try again shortly.", List.of(), null);
    }

    public static Problem forbidden(String detail) {
        return new Problem(HttpStatus.FORBIDDEN, detail);
    }

    public static Problem unauthorized(String detail) {
        return new Problem(HttpStatus.UNAUTHORIZED, detail);
    }

    public static Problem notFound(String what, Object id) {
        return new Problem(HttpStatus.NOT_FOUND, "There is no " + what + " " + id + ".");
    }

    /** The same problem, with the path at which more is kept about it. */
    public Problem at(String path) {
        return new Problem(type, status, detail, faults, path);
    }

    public List<Fault> faults() {
        return faults;
    }

    public Body body() {
        return new Body(type, status.getReasonPhrase(), status.value(), detail, instance, RequestId.current(), faults);
    }
}
