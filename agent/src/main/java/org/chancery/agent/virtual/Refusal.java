package org.chancery.agent.virtual;

/** Ends a command with a status word. It never leaves the chip. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;

    Refusal(Status status) {
        super(status.name(), null, false, false);
        this.status = status;
    }

    Response response() {
        return Response.of(status);
    }
}
