package org.chancery.service.backup;

/** A file that cannot be restored. The text completes "it cannot be used:". */
public final class UnusableBackup extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnusableBackup(String reason) {
        super(reason);
    }
}
