package org.chancery.service.load;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** Answers as a problem what Tomcat refuses before any route sees it. */
final class ProblemValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        // An unknown coding or version of HTTP is the caller's fault, and no failure of the service.
        if (status == HttpStatus.NOT_IMPLEMENTED || status == HttpStatus.HTTP_VERSION_NOT_SUPPORTED) {
            status = HttpStatus.BAD_REQUEST;
        }
        try {
            response.setStatus(status.value());
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            response.setCharacterEncoding(StandardCharsets.UTF_8);
            Writer writer = response.getReporter();
            if (writer != null) {
                writer.write(Json.MAPPER.writeValueAsString(new Problem(status, detail(status)).body()));
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException _) {
            // The caller has gone.
        }
    }

    private static String detail(HttpStatus status) {
        return switch (status) {
            case BAD_REQUEST ->
                "The request is not whole, well-formed HTTP/1.1, or has over " + TomcatSetup.MOST_HEADERS
                        + " headers or " + (TomcatSetup.HEADER_BYTES >> 10) + " KB of address and headers.";
            case REQUEST_TIMEOUT -> "No more of the body came for " + Inflow.GRACE.toSeconds() + " seconds.";
            default -> status.getReasonPhrase() + ".";
        };
    }
}
