package org.chancery.service.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.chancery.icao.signing.LintFailure;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Problem.Fault;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Answers every failure as an RFC 9457 problem. */
@RestControllerAdvice
public class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final int MOST_CAUSES = 20;
    private static final int MOST_FAULTS = 1000;
    // Connection, rollback, resources, shutdown, input and output; and a standby that is not yet promoted.
    private static final Pattern PASSING_STATES = Pattern.compile("(08|40|53|57|58)...|25006");

    @ExceptionHandler
    @Nullable
    ResponseEntity<Problem.Body> answer(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            if (failure instanceof IOException || failure instanceof UncheckedIOException) {
                // The caller has stopped listening.
                return null;
            }
            // Cutting the connection is the only way left to tell the caller that a stream is not whole.
            throw failure;
        }
        response.resetBuffer();
        Problem.Body body = of(failure).body();
        ResponseEntity.BodyBuilder answer =
                ResponseEntity.status(body.status()).contentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (failure instanceof ErrorResponse springs) {
            answer.headers(springs.getHeaders());
        }
        if (body.status() == HttpStatus.UNAUTHORIZED.value()) {
            answer.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return answer.body(body);
    }

    /** What a caller is told of a failure. An unexpected one is logged. */
    public static Problem of(Exception failure) {
        // A parser wraps what the stream below it throws.
        return causes(failure, Problem.class).findFirst().orElseGet(() -> translated(failure));
    }

    private static Problem translated(Exception failure) {
        return switch (failure) {
            case MethodArgumentNotValidException e -> Problem.invalid(faults(e));
            case MethodArgumentTypeMismatchException e -> mismatch(e.getName(), e.getRequiredType());
            case HttpMessageNotReadableException e -> unreadable(e);
            case LintFailure e -> new Problem(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(e.getMessage()));
            case VaultException e -> new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
            case DataAccessResourceFailureException _,
                    TransientDataAccessException _,
                    CannotCreateTransactionException _ -> databaseAway(failure);
            case Exception _ when isDatabaseAway(failure) -> databaseAway(failure);
            case InvalidParameterException _ ->
                new Problem(HttpStatus.BAD_REQUEST, "The query or form is too large, or is not URL-encoded UTF-8.");
            case InvalidMediaTypeException _ ->
                new Problem(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "The Content-Type is no media type.");
            case ErrorResponse e -> springs(e);
            case IOException _, UncheckedIOException _ ->
                new Problem(HttpStatus.BAD_REQUEST, "The connection broke before the request was whole.");
            default -> unexpected(failure);
        };
    }

    /** Also during a commit or a rollback, or while a row is read, where Spring does not sort the failure out. */
    private static boolean isDatabaseAway(Exception failure) {
        return causes(failure, SQLException.class)
                .anyMatch(cause -> cause instanceof SQLTransientException
                        || PASSING_STATES
                                .matcher(String.valueOf(cause.getSQLState()))
                                .matches()
                        // The pool's own words, with no state, for a connection that it has found broken.
                        || "Connection is closed".equals(cause.getMessage()));
    }

    private static <T> Stream<T> causes(Throwable failure, Class<T> type) {
        return Stream.<@Nullable Throwable>iterate(
                        failure,
                        Objects::nonNull,
                        cause -> Objects.requireNonNull(cause).getCause())
                .limit(MOST_CAUSES)
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static List<Fault> faults(MethodArgumentNotValidException invalid) {
        return invalid.getFieldErrors().stream()
                .map(error -> new Fault(null, error.getField(), String.valueOf(error.getDefaultMessage())))
                .sorted(Comparator.comparing(Fault::toString))
                .limit(MOST_FAULTS)
                .toList();
    }

    private static Problem mismatch(String name, @Nullable Class<?> type) {
        return Problem.invalid(name, Json.expected(type));
    }

    private static Problem unreadable(HttpMessageNotReadableException failure) {
        if (!(failure.getCause() instanceof JacksonException cause)) {
            return new Problem(HttpStatus.BAD_REQUEST, "The request needs a JSON object as its body.");
        }
        Fault fault = Json.fault(cause);
        if (cause instanceof StreamConstraintsException) {
            return new Problem(HttpStatus.CONTENT_TOO_LARGE, "The body " + fault.message() + ".");
        }
        return fault.field() == null
                ? new Problem(HttpStatus.BAD_REQUEST, "The body " + fault.message() + ".")
                : Problem.invalid(List.of(fault));
    }

    private static Problem springs(ErrorResponse refusal) {
        HttpStatus status = HttpStatus.valueOf(refusal.getStatusCode().value());
        return status == HttpStatus.NOT_FOUND
                ? new Problem(status, "There is no such route. The API is described at /api/docs.")
                : new Problem(status, String.valueOf(refusal.getBody().getDetail()));
    }

    private static Problem databaseAway(Exception failure) {
        LOG.warn("The database did not serve a request: {}", failure.getMessage());
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The database could not serve the request. Try again.");
    }

    private static Problem unexpected(Exception failure) {
        LOG.error("A request failed", failure);
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "The service failed; its log has the cause.");
    }
}
