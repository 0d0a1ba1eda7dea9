package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Problems;
import org.chancery.service.installation.Installations;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Answers every failure of a console route with a page, and sends a stranger to sign in. */
@ControllerAdvice(basePackageClasses = Failures.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
class Failures {
    private final Installations installations;

    Failures(Installations installations) {
        this.installations = installations;
    }

    @ExceptionHandler
    Reply answer(Exception failure, HttpServletRequest request, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            // Cutting the connection is the only way left to say that a download is not whole.
            throw failure;
        }
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        Problem.Body problem = failure instanceof MethodArgumentTypeMismatchException
                ? Fallbacks.unknownPage().body()
                : Problems.of(failure).body();
        if (problem.status() == HttpStatus.UNAUTHORIZED.value()) {
            return toSignIn(request);
        }
        response.setStatus(problem.status());
        return new Failure(problem);
    }

    private Redirect toSignIn(HttpServletRequest request) {
        if (installations.find().isEmpty()) {
            return Redirect.to(Addresses.FIRST_RUN);
        }
        if (request.getMethod().equals("POST")) {
            return Redirect.to(Addresses.SIGN_IN).saying("Your session had ended, so nothing was done.");
        }
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        return Redirect.to(Addresses.SIGN_IN + "?next=" + Addresses.escaped(request.getRequestURI() + query));
    }
}
