package org.chancery.service.postgres;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The files of one database server, and the programs that work on them. */
final class Cluster {
    /** Of the database and of its owner. */
    static final String NAME = "chancery";

    /** The role that the service runs under. It owns nothing. */
    static final String SERVICE = "chancery_service";

    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path data;
    private final Path ownersPassword;
    private final Path servicesPassword;
    private final Path programs;
    private final Account account;
    private final Log log;

    private Cluster(Path folder) throws IOException {
        data = folder.resolve("data");
        ownersPassword = folder.resolve("password");
        servicesPassword = folder.resolve("service-password");
        account = Account.forData(data);
        programs = Programs.unpack(folder);
        log = new Log(folder.resolve("postgres.log"));
    }

    /** Leaves a whole cluster that no process is working in. The caller holds the folder's lock. */
    static Cluster open(Path folder) throws IOException {
        var cluster = new Cluster(folder);
        if (Files.exists(cluster.data)) {
            cluster.recover();
        } else {
            cluster.create();
        }
        return cluster;
    }

    Path data() {
        return data;
    }

    Log log() {
        return log;
    }

    String password() throws IOException {
        return password(NAME, ownersPassword);
    }

    String servicePassword() throws IOException {
        return password(SERVICE, servicesPassword);
    }

    /** The stored password, or a new one if there is none. */
    private String password(String role, Path passwordFile) throws IOException {
        if (!Files.exists(passwordFile)) {
            byte[] secret = new byte[32];
            RANDOM.nextBytes(secret);
            String password = HexFormat.of().formatHex(secret);
            execute(data, "ALTER ROLE " + role + " PASSWORD '" + password + "'");
            Disk.writePrivately(passwordFile, password + "\n");
        }
        Disk.setMode(passwordFile, "rw-------");
        return Files.readString(passwordFile).strip();
    }

    Process startServer(int port) throws IOException {
        return start(data, List.of("postgres", "-p", Integer.toString(port)), Settings.FIXED, List.of());
    }

    private void recover() throws IOException {
        Path versionFile = data.resolve("PG_VERSION");
        if (!Files.exists(versionFile)) {
            throw new IllegalStateException(data + " is not a PostgreSQL data folder. Choose another folder.");
        }
        String version = Files.readString(versionFile).strip();
        if (!version.equals(Programs.MAJOR_VERSION)) {
            throw new IllegalStateException(data + " was made by PostgreSQL " + version
                    + ", and the embedded server is " + Programs.MAJOR_VERSION + ". Convert it with pg_upgrade.");
        }
        Orphans.end(data);
        account.own(data);
        // A copy often comes back with wider permissions, which PostgreSQL refuses.
        Disk.setMode(data, "rwx------");
    }

    private void create() throws IOException {
        for (Path abandoned : Disk.drafts(data)) {
            Orphans.end(abandoned);
            Disk.delete(abandoned);
        }
        Files.deleteIfExists(ownersPassword);
        Files.deleteIfExists(servicesPassword);
        Path draft = Disk.draftFolder(data);
        account.own(draft);
        List<String> initdb = List.of(
                "initdb",
                "--username=postgres",
                "--auth=reject",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8",
                "--no-instructions");
        finish(start(draft, initdb, Settings.INITIAL, List.of()), "");
        Path clients = draft.resolve("pg_hba.conf");
        Disk.writePrivately(clients, Settings.CLIENT_AUTHENTICATION);
        account.own(clients);
        execute(draft, """
                CREATE ROLE %1$s LOGIN CREATEDB
                CREATE ROLE %2$s LOGIN
                CREATE DATABASE %1$s OWNER %1$s""".formatted(NAME, SERVICE));
        Disk.publish(draft, data);
    }

    /** Runs one statement a line in single-user mode, the only way in for the superuser. */
    private void execute(Path folder, String statements) throws IOException {
        List<String> single = List.of("postgres", "--single", "-c", "exit_on_error=on");
        finish(start(folder, single, Settings.FIXED, List.of("postgres")), statements + "\n");
    }

    private Process start(Path folder, List<String> program, List<String> settings, List<String> operands)
            throws IOException {
        List<String> words = new ArrayList<>(account.prefix());
        words.add(programs.resolve(program.getFirst()).toString());
        words.addAll(program.subList(1, program.size()));
        words.addAll(List.of("-D", account.nameOf(folder)));
        words.addAll(Orphans.marks(folder));
        words.addAll(settings);
        words.addAll(operands);
        return log.record(Processes.detached(words).directory(folder.toFile())).start();
    }

    private void finish(Process process, String input) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException endedEarly) {
            process.destroy();
        }
        if (process.onExit().join().exitValue() != 0) {
            throw log.failure("The embedded PostgreSQL could not set up its database");
        }
    }
}
