package org.chancery.service.console;

import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/** The page for whatever could not be shown or done. */
public record Failure(Problem.Body problem) implements Screen {
    public String heading() {
        return switch (HttpStatus.valueOf(problem.status())) {
            case NOT_FOUND -> "There is no such page";
            case FORBIDDEN -> "You cannot do this";
            case SERVICE_UNAVAILABLE -> "Something that this needs is away";
            case INTERNAL_SERVER_ERROR -> "Something went wrong";
            default -> "This could not be done";
        };
    }
}
