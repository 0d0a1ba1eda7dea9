package org.chancery.service.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The processes that a killed Chancery left in a data folder. They are known by a mark in their command lines, never by
 * {@code postmaster.pid}: its number may have been recycled, and in a copied folder it names another folder's server.
 */
final class Orphans {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String OWNER = "chancery.owner=";

    private final Path data;
    private final Pattern marked;

    private Orphans(Path data) throws IOException {
        String mark = mark(data);
        this.data = data;
        this.marked = Pattern.compile(
                "^postgres: " + mark + ": |/bin/(postgres|initdb) .*-c cluster_name=" + mark + " ", Pattern.DOTALL);
    }

    /** The options that mark a program, and all its children, as working in this folder for this process. */
    static List<String> marks(Path data) throws IOException {
        return List.of(
                "-c",
                "cluster_name=" + mark(data),
                "-c",
                OWNER + ProcessHandle.current().pid());
    }

    /** Only for the holder of the folder's lock. */
    static void end(Path data) throws IOException {
        new Orphans(data).end();
    }

    private void end() throws IOException {
        List<ProcessHandle> found = find();
        // Only if someone deleted the lock file from under a living Chancery.
        if (found.stream().anyMatch(Orphans::hasItsOwner)) {
            throw FolderLock.inUse(Disk.parent(data));
        }
        for (ProcessHandle process : found) {
            if (Processes.commandLine(process).contains(OWNER)) {
                Processes.interruptOnClose(process.pid()).getOutputStream().close();
            }
        }
        if (!found.isEmpty() && !allEnd()) {
            find().forEach(ProcessHandle::destroyForcibly);
            if (!allEnd()) {
                throw new IllegalStateException(
                        "An earlier PostgreSQL still runs in " + data + " and cannot be stopped: processes " + find());
            }
        }
        Files.deleteIfExists(data.resolve(Server.PID_FILE));
    }

    private boolean allEnd() {
        return Processes.await(PATIENCE, () -> find().isEmpty());
    }

    private List<ProcessHandle> find() {
        return ProcessHandle.allProcesses()
                .filter(process ->
                        marked.matcher(Processes.commandLine(process)).find())
                .toList();
    }

    private static boolean hasItsOwner(ProcessHandle process) {
        String words = Processes.commandLine(process) + " ";
        return process.parent()
                .filter(parent -> words.contains(OWNER + parent.pid() + " "))
                .isPresent();
    }

    /** Follows the folder through a rename, and cannot pass to another folder while a process works in this one. */
    private static String mark(Path data) throws IOException {
        return "chancery-" + Files.getAttribute(data, "unix:dev") + "-" + Files.getAttribute(data, "unix:ino");
    }
}
