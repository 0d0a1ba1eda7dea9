package org.chancery.service.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A folder's server for a second command: the one that a running Chancery has, or else one started for the while. */
public final class Borrowed implements AutoCloseable {
    private static final int PORT_LINE = 3;

    private final Path folder;
    private final Optional<EmbeddedPostgres> own;
    private final String jdbcUrl;
    private final String password;

    private Borrowed(Path folder, Optional<EmbeddedPostgres> own, String jdbcUrl, String password) {
        this.folder = folder;
        this.own = own;
        this.jdbcUrl = jdbcUrl;
        this.password = password;
    }

    /** The lock decides, since a copied folder still names the port of its original. */
    public static Borrowed from(Path folder) throws IOException {
        try {
            EmbeddedPostgres server = EmbeddedPostgres.start(folder);
            return new Borrowed(folder, Optional.of(server), server.jdbcUrl(), server.password());
        } catch (FolderLock.InUse _) {
            Path pidFile = folder.resolve("data").resolve(Server.PID_FILE);
            List<String> lines =
                    Files.exists(pidFile) ? Files.readAllLines(pidFile, StandardCharsets.ISO_8859_1) : List.of();
            if (lines.size() <= PORT_LINE) {
                throw new IllegalStateException("The database in " + folder + " is starting or stopping. Try again.");
            }
            String url = "jdbc:postgresql://" + Server.ADDRESS + ":"
                    + lines.get(PORT_LINE).strip() + "/" + Cluster.NAME;
            return new Borrowed(
                    folder,
                    Optional.empty(),
                    url,
                    Files.readString(folder.resolve("password")).strip());
        }
    }

    public String jdbcUrl() {
        return jdbcUrl;
    }

    /** The schema's owner. */
    public String user() {
        return Cluster.NAME;
    }

    public String password() {
        return password;
    }

    /** The role that the service runs as. */
    public String serviceUser() {
        return Cluster.SERVICE;
    }

    public String servicePassword() throws IOException {
        return Files.readString(folder.resolve("service-password")).strip();
    }

    @Override
    public void close() {
        own.ifPresent(EmbeddedPostgres::close);
    }
}
