package org.chancery.service.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Chore;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.installation.Watch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Imports the files that are dropped into the watched folder, and moves each to {@code imported} or {@code refused}, beside
 * its report. A crash between the two is harmless, since importing twice changes nothing.
 */
@Component
final class FolderWatcher implements Watch {
    private static final Logger LOG = LoggerFactory.getLogger(FolderWatcher.class);
    private static final Actor FOLDER = new Actor("watched-folder");
    private static final Pattern UNFINISHED = Pattern.compile("(?is)\\..*|.*\\.(part|partial|filepart|tmp|crdownload)");
    private static final String REFUSED = "refused";
    private static final String REASON = ".reason.txt";

    private final Optional<Path> folder;
    private final Installations installations;
    private final Imports imports;
    private Map<Path, Look> lastLooks = Map.of();
    private volatile @Nullable String trouble;

    FolderWatcher(WatchedFolder folder, Installations installations, Imports imports) {
        this.folder = folder.path();
        this.installations = installations;
        this.imports = imports;
    }

    /** A file that looks the same on two rounds is no longer being written. */
    private record Look(long size, FileTime modified) {}

    @Bean
    Chore importWatchedFolder() {
        return new Chore(
                "import-watched-folder",
                folder.isPresent() ? Duration.ofSeconds(5) : Duration.ofMinutes(1),
                () -> folder.filter(_ -> installations
                                .find()
                                .filter(installation -> installation.plays(ServiceRole.PKD))
                                .isPresent())
                        .ifPresent(this::round));
    }

    private synchronized void round(Path watched) {
        var looks = new HashMap<Path, Look>();
        var troubles = new ArrayList<String>();
        try {
            for (Path file : filesIn(watched)) {
                try {
                    takeIfAtRest(file, looks);
                } catch (IOException | RuntimeException e) {
                    troubles.add(e.toString());
                }
            }
        } catch (IOException e) {
            troubles.add(e.toString());
        }
        lastLooks = looks;
        trouble = troubles.isEmpty() ? null : troubles.getFirst();
    }

    private void takeIfAtRest(Path file, Map<Path, Look> looks) throws IOException {
        var look = new Look(Files.size(file), Files.getLastModifiedTime(file));
        looks.put(file, look);
        if (!look.equals(lastLooks.get(file))) {
            return;
        }
        try {
            file(
                    file,
                    "imported",
                    ".report.json",
                    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(take(file)));
        } catch (Problem refusal) {
            if (refusal.body().status() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
                // No fault of the file, which stays for the next round.
                throw refusal;
            }
            LOG.warn("Refused a file in the watched folder: {}", refusal.getMessage());
            file(file, REFUSED, REASON, String.valueOf(refusal.getMessage()));
        }
    }

    private ImportReport take(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS);
                Spool spool = Spool.of(in, file.getFileName().toString())) {
            return imports.take(spool, FOLDER, _ -> true);
        }
    }

    /** Never over an earlier file of that name. */
    private static void file(Path file, String shelf, String suffix, String words) throws IOException {
        Path target = Files.createDirectories(file.resolveSibling(shelf));
        String name = file.getFileName().toString();
        for (int copy = 2; isTaken(target.resolve(name)) || isTaken(target.resolve(name + suffix)); copy++) {
            name = copy + "-" + file.getFileName();
        }
        Files.move(file, target.resolve(name));
        Files.writeString(target.resolve(name + suffix), words + "\n", StandardOpenOption.CREATE_NEW);
    }

    private static boolean isTaken(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static List<Path> filesIn(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file ->
                            !UNFINISHED.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return Stream.concat(
                        Stream.ofNullable(trouble).map(cause -> "The watched folder cannot be worked off: " + cause),
                        folder
                                .map(watched -> watched.resolve(REFUSED))
                                .filter(Files::isDirectory)
                                .flatMap(FolderWatcher::refusals)
                                .stream())
                .map(message -> new Warning("watched-folder", message, null))
                .toList();
    }

    private static Optional<String> refusals(Path shelf) {
        try {
            long count = filesIn(shelf).stream()
                    .filter(file -> !file.toString().endsWith(REASON))
                    .count();
            return Optional.of("Files that could not be imported lie in " + shelf + ", each beside its reason: " + count
                            + ".")
                    .filter(_ -> count > 0);
        } catch (IOException e) {
            return Optional.of("The watched folder cannot be read: " + e);
        }
    }
}
