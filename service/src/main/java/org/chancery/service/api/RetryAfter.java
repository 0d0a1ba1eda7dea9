package org.chancery.service.api;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** Gives every 429 and 503 its {@code Retry-After}, whether it is answered as a problem, a page or text. */
final class RetryAfter extends HttpServletResponseWrapper {
    RetryAfter(HttpServletResponse response) {
        super(response);
    }

    @Override
    public void setStatus(int status) {
        super.setStatus(status);
        if (status == HttpStatus.TOO_MANY_REQUESTS.value()) {
            setHeader(HttpHeaders.RETRY_AFTER, "1");
        } else if (status == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            setHeader(HttpHeaders.RETRY_AFTER, "5");
        }
    }
}
