package org.chancery.service.backup;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.keys.VaultFile;
import org.chancery.service.vault.VaultFolder;

/** The vault folder, with whatever else its files name in the data folder: software vaults, software tokens and their PINs. */
final class VaultFiles {
    private static final String VAULTS = "vaults";

    private static final int MOST_BYTES = 200 << 20;
    private static final int MOST_CONFIGURATION_BYTES = 1 << 16;
    private static final int MOST_READINGS = 50;
    // Where SoftHSMv2 and Kryoptic say that their tokens lie.
    private static final Pattern STORE =
            Pattern.compile("(?m)^\\h*(?:directories\\.tokendir|dbargs)\\h*=\\h*\"?(/.*?)\"?\\h*$");

    private final Path data;
    private final Path vaults;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<String> configurations = new TreeSet<>();
    private final Set<String> outside = new TreeSet<>();

    VaultFiles(Path data, Path vaults) throws IOException {
        this.data = data.toAbsolutePath().normalize();
        this.vaults = vaults.toAbsolutePath().normalize();
        roots.add(this.vaults);
        var folder = new VaultFolder(this.vaults);
        for (String name : folder.names()) {
            configurations.add(nameOf(folder.file(name)));
            for (Path named : VaultFile.pathsIn(folder.file(name))) {
                follow(named.normalize());
            }
        }
    }

    /** The files that may hold absolute paths, by their names in the backup. */
    List<String> configurations() {
        return List.copyOf(configurations);
    }

    List<String> outside() {
        return List.copyOf(outside);
    }

    /** Each folder under both the name that it was given by and its real one. */
    List<Manifest.Folder> folders() throws IOException {
        var folders = new LinkedHashSet<Manifest.Folder>();
        for (Path folder : List.of(vaults, data)) {
            folders.add(new Manifest.Folder(folder.toString(), nameOf(folder)));
            folders.add(new Manifest.Folder(folder.toRealPath().toString(), nameOf(folder)));
        }
        return List.copyOf(folders);
    }

    /**
     * By their names in the backup, a folder's ending in a slash. A token may be making a key, so all is read until two
     * readings agree: that is a state which the disk really had, and a token recovers from it as from a power cut.
     */
    Map<String, ByteBuffer> read() throws IOException {
        Optional<Map<String, ByteBuffer>> last = Optional.empty();
        for (int reading = 0; reading < MOST_READINGS; reading++) {
            Optional<Map<String, ByteBuffer>> next = readOnce();
            if (next.isPresent() && next.equals(last)) {
                return next.get();
            }
            last = next;
        }
        throw new IllegalStateException(
                "The files in " + vaults + " never stop changing. Stop the service, and try again.");
    }

    private Optional<Map<String, ByteBuffer>> readOnce() throws IOException {
        var files = new TreeMap<String, ByteBuffer>();
        long bytes = 0;
        try {
            for (Path path : paths()) {
                if (Files.isDirectory(path)) {
                    files.put(nameOf(path) + "/", ByteBuffer.allocate(0));
                } else if (Files.isRegularFile(path)) {
                    bytes += Files.size(path);
                    if (bytes > MOST_BYTES) {
                        throw new IllegalStateException(
                                "The vaults' files take over 200 MB, with " + path + ". Keep other files elsewhere.");
                    }
                    files.put(nameOf(path), ByteBuffer.wrap(Files.readAllBytes(path)));
                }
            }
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
        files.remove("/");
        return Optional.of(files);
    }

    private Set<Path> paths() throws IOException {
        var paths = new TreeSet<Path>();
        for (Path root : roots) {
            try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                tree.filter(path -> !path.startsWith(data.resolve(Backup.POSTGRES)))
                        .forEach(paths::add);
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        }
        return paths;
    }

    private void follow(Path named) throws IOException {
        if (!Files.exists(named)) {
            return;
        }
        Optional<Path> within = within(named);
        if (within.isEmpty()) {
            outside.add(named.toString());
            return;
        }
        Path path = within.get();
        if (roots.add(path) && Files.isRegularFile(path) && Files.size(path) <= MOST_CONFIGURATION_BYTES) {
            Matcher store = STORE.matcher(new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
            while (store.find()) {
                configurations.add(nameOf(path));
                follow(Path.of(store.group(1).replaceAll("\\\\(.)", "$1")).normalize());
            }
        }
    }

    /** The same place by way of the vault folder or the data folder, if it lies in either. */
    private Optional<Path> within(Path path) throws IOException {
        for (Path folder : List.of(vaults, data)) {
            if (path.startsWith(folder)) {
                return Optional.of(path);
            }
            if (path.toRealPath().startsWith(folder.toRealPath())) {
                return Optional.of(folder.resolve(folder.toRealPath().relativize(path.toRealPath())));
            }
        }
        return Optional.empty();
    }

    /** A vault folder that lies elsewhere comes back within the data folder. */
    private String nameOf(Path path) {
        return path.startsWith(vaults) && !vaults.startsWith(data)
                ? Path.of(VAULTS).resolve(vaults.relativize(path)).toString()
                : data.relativize(path).toString();
    }
}
