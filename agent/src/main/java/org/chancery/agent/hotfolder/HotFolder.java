package org.chancery.agent.hotfolder;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.chancery.agent.journal.FolderLock;
import tools.jackson.databind.json.JsonMapper;

/**
 * One machine's folder, with {@code jobs} and {@code results} in it. Files appear by renaming, so neither side sees half
 * of one. They hold personal data, and only files that are named for a job are ever deleted. A failure of the disk is
 * an {@link UncheckedIOException}.
 */
public final class HotFolder implements AutoCloseable {
    private static final String WHOLE = ".json";

    // For a machine that writes its result in place after all.
    private static final Duration TIME_TO_FINISH_WRITING = Duration.ofSeconds(2);

    private final Path jobs;
    private final Path results;
    private final FolderLock lock;
    private final Set<JobId> awaited = ConcurrentHashMap.newKeySet();
    private final Map<Path, Long> unfinishedSince = new ConcurrentHashMap<>();

    /** Keeps other agents out, and deletes the jobs that an agent before it left. */
    public HotFolder(Path folder) throws IOException {
        // Not made here: a share that is not mounted must not become a folder that no machine sees.
        if (!Files.isDirectory(folder)) {
            throw Files.exists(folder)
                    ? new NotDirectoryException(folder.toString())
                    : new NoSuchFileException(folder.toString());
        }
        this.jobs = subfolder(folder.resolve("jobs"));
        this.results = subfolder(folder.resolve("results"));
        this.lock = FolderLock.take(folder, "A hot folder has one agent.");
        try {
            delete(jobs, _ -> true);
        } catch (UncheckedIOException e) {
            lock.close();
            throw e;
        }
    }

    /** Throws unless a job could be offered now. */
    public void requireUsable() {
        for (Path folder : List.of(jobs, results)) {
            if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
                throw new UncheckedIOException(new IOException(folder + " is gone or cannot be written"));
            }
        }
    }

    public void offer(JobId id, JobFile job) {
        awaited.add(id);
        Path draft = jobs.resolve(id + ".tmp");
        try {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-rw----")));
            Files.write(
                    draft,
                    JsonMapper.shared().writeValueAsBytes(job),
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(draft, jobs.resolve(id + WHOLE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the job's file still lies as it was offered. */
    public boolean isUntaken(JobId id) {
        return Files.exists(jobs.resolve(id + WHOLE));
    }

    /** Empty until the machine has answered. */
    public Optional<ResultFile> result(JobId id) {
        Path file = results.resolve(id + WHOLE);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            ResultFile result = ResultReader.read(id, in.readNBytes(ResultReader.MOST_BYTES + 1));
            boolean tooEarly = result instanceof ResultFile.Unreadable && !hasLain(file, TIME_TO_FINISH_WRITING);
            return tooEarly ? Optional.empty() : Optional.of(result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Deletes the job. A result that comes after all is one of the {@link #late} ones. */
    public void withdraw(JobId id) {
        awaited.remove(id);
        delete(jobs, id::equals);
    }

    /** Deletes the job and its result, once the outcome is safe elsewhere. */
    public void clear(JobId id) {
        delete(results, id::equals);
        withdraw(id);
    }

    /** The jobs that have a result that nobody waits for. Drafts of results that lie for too long are deleted. */
    public List<JobId> late(Duration patience) {
        var late = new ArrayList<JobId>();
        for (Path file : list(results)) {
            // In this order: a result that is being cleared is gone before it is no longer awaited.
            Optional<JobId> id = JobId.ofFile(file).filter(job -> !awaited.contains(job) && Files.exists(file));
            if (id.isPresent() && file.equals(results.resolve(id.get() + WHOLE))) {
                late.add(id.get());
            } else if (id.isPresent() && hasLain(file, patience)) {
                delete(file);
            }
        }
        return late;
    }

    @Override
    public void close() {
        lock.close();
    }

    /** By this machine's clock, since a share's may differ. */
    private boolean hasLain(Path file, Duration time) {
        return System.nanoTime() - unfinishedSince.computeIfAbsent(file, _ -> System.nanoTime()) >= time.toNanos();
    }

    private void delete(Path folder, Predicate<JobId> which) {
        list(folder).stream()
                .filter(file -> JobId.ofFile(file).filter(which).isPresent())
                .forEach(this::delete);
    }

    private void delete(Path file) {
        try {
            Files.deleteIfExists(file);
            unfinishedSince.remove(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For the owner and the group, through which the machine's account comes in. */
    private static Path subfolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.setPosixFilePermissions(Files.createDirectory(folder), PosixFilePermissions.fromString("rwxrwx---"));
        }
        return folder;
    }
}
