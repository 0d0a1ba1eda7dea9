package org.chancery.service.doctor;

import org.chancery.service.api.Words;

/**
 * One thing that was checked.
 *
 * @param check a fixed word, for scripts
 * @param subject which file, vault or algorithm, or empty
 * @param message what was found and, unless all is well, what to mend
 */
public record Finding(String check, String subject, Status status, String message) {
    /** Only a fault fails the examination. */
    public enum Status {
        OK,
        SKIPPED,
        WARNING,
        FAULT;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
