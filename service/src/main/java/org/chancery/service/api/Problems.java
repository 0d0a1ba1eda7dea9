package org.chancery.service.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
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

/** Answers every failure as an RFC 9457 problem. */
@RestControllerAdvice
public class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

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
        if (body.status() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            answer.header(HttpHeaders.RETRY_AFTER, "5");
        }
        return answer.body(body);
    }

    /** What a caller is told of a failure. An unexpected one is logged. */
    public static Problem of(Exception failure) {
        return switch (failure) {
            case Problem problem -> problem;
            case MethodArgumentNotValidException e -> Problem.invalid(faults(e));
            case MethodArgumentTypeMismatchException e -> mismatch(e.getName(), e.getRequiredType());
            case HttpMessageNotReadableException e -> unreadable(e);
            case LintFailure e -> new Problem(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(e.getMessage()));
            case VaultException e -> new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
            case DataAccessResourceFailureException _,
                    TransientDataAccessException _,
                    CannotCreateTransactionException _ -> databaseAway(failure);
            case ErrorResponse e -> springs(e);
            case IOException _, UncheckedIOException _ ->
                new Problem(HttpStatus.BAD_REQUEST, "The connection broke before the request was whole.");
            default -> unexpected(failure);
        };
    }

    private static List<Fault> faults(MethodArgumentNotValidException invalid) {
        return invalid.getFieldErrors().stream()
                .map(error -> new Fault(null, error.getField(), String.valueOf(error.getDefaultMessage())))
                .sorted(Comparator.comparing(Fault::toString))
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
