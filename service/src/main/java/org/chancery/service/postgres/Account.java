package org.chancery.service.postgres;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The user that PostgreSQL runs as: the caller, unless that is root, whom PostgreSQL refuses. */
sealed interface Account {
    /** The words before a command that make it run as this user. */
    List<String> prefix();

    /** How a process of this user, started in the data folder, names that folder. */
    String nameOf(Path data);

    /** Hands a file or a whole folder to this user. */
    void own(Path path) throws IOException;

    static Account forData(Path data) throws IOException {
        if (!isRoot()) {
            return new Caller();
        }
        Path setpriv = Processes.find("setpriv")
                .orElseThrow(() -> new IllegalStateException("As root, the embedded PostgreSQL needs setpriv, from"
                        + " util-linux. Install it, run Chancery as an ordinary user, or set CHANCERY_DATABASE_URL."));
        // A database that an ordinary user made stays that user's.
        if (Files.exists(data) && ownerOf(data) != 0) {
            return new Unprivileged(setpriv, ownerOf(data));
        }
        return new Unprivileged(setpriv, Unprivileged.NOBODY);
    }

    static boolean isRoot() {
        // For a user without a name, as in some containers, the id may be left at 0.
        var system = new UnixSystem();
        return system.getUid() == 0 && system.getUsername() != null;
    }

    static int ownerOf(Path path) throws IOException {
        return (Integer) Files.getAttribute(path, "unix:uid");
    }

    record Caller() implements Account {
        @Override
        public List<String> prefix() {
            return List.of();
        }

        @Override
        public String nameOf(Path data) {
            return data.toString();
        }

        @Override
        public void own(Path path) {
            // What the caller makes is the caller's already.
        }
    }

    record Unprivileged(Path setpriv, int id) implements Account {
        private static final int NOBODY = 65534;

        @Override
        public List<String> prefix() {
            return List.of(setpriv.toString(), "--reuid=" + id, "--regid=" + NOBODY, "--clear-groups", "--");
        }

        /** Root enters the folder before it steps down, and this name does not pass through the folders above. */
        @Override
        public String nameOf(Path data) {
            return "/proc/self/cwd";
        }

        @Override
        public void own(Path path) throws IOException {
            if (ownerOf(path) != id) {
                // The top comes last, so that it vouches for the rest.
                for (Path entry : Disk.tree(path.toRealPath()).reversed()) {
                    Files.setAttribute(entry, "unix:uid", id, NOFOLLOW_LINKS);
                }
            }
        }
    }
}
