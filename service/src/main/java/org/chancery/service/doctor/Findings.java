package org.chancery.service.doctor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.function.Consumer;
import org.chancery.service.doctor.Finding.Status;

/** Where one check says what it finds. */
record Findings(String check, String subject, Consumer<Finding> listener) {
    /** A check that may fail in any way. */
    interface Attempt {
        void run(Findings findings) throws IOException;
    }

    Findings of(String otherCheck, Object otherSubject) {
        return new Findings(otherCheck, otherSubject.toString(), listener);
    }

    Findings of(String otherCheck) {
        return of(otherCheck, "");
    }

    void ok(String message) {
        add(Status.OK, message);
    }

    void skipped(String message) {
        add(Status.SKIPPED, message);
    }

    void warning(String message) {
        add(Status.WARNING, message);
    }

    void fault(String message) {
        add(Status.FAULT, message);
    }

    void add(Status status, String message) {
        listener.accept(new Finding(check, subject, status, message));
    }

    /** What is thrown is a fault, and the examination goes on. Returns whether the check came to its end. */
    boolean attempt(Attempt attempt) {
        try {
            attempt.run(this);
            return true;
        } catch (IOException | RuntimeException e) {
            fault(explain(e));
            return false;
        }
    }

    private static String explain(Exception failure) {
        return switch (failure) {
            case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()));
            case NoSuchFileException e ->
                e.getFile() + " does not exist. Put it there, or correct the setting that names it.";
            case AccessDeniedException e ->
                e.getFile() + " is closed to this user. Give the service's user access to it.";
            default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        };
    }
}
