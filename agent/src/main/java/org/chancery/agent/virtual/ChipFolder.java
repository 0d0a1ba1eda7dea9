package org.chancery.agent.virtual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Virtual chips that outlive their program: a file for each chip that was written to, with the holder's data and the
 * chip's keys in the clear. Several processes may share a folder, but not a chip.
 */
public final class ChipFolder {
    private static final String SUFFIX = ".chip";
    private static final String SERIAL_CHARACTERS = "A-Za-z0-9_-";

    private final Path folder;

    /** Makes the folder if need be. */
    public ChipFolder(Path folder) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
        if (!Files.isWritable(Files.createDirectories(folder))) {
            throw new AccessDeniedException(folder.toString());
        }
        this.folder = folder;
    }

    /** The random end keeps apart the chips of agents whose encoders have the same name. */
    static String newSerial(String encoder, int number, RandomGenerator random) {
        String name = encoder.replaceAll("[^" + SERIAL_CHARACTERS + "]", "_");
        return String.format(Locale.ROOT, "%s-%06d-%08x", name, number, random.nextInt());
    }

    /** In alphabetical order. */
    public List<String> serials() {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .filter(ChipFolder::isSerial)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The chip as it was left. What is done to it from now on is kept too. */
    public VirtualChip chip(String serial) {
        try {
            return chipIn(path(serial));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, by its file. */
    public static VirtualChip chipIn(Path file) throws IOException {
        String serial = String.valueOf(file.getFileName()).replace(SUFFIX, "");
        return new VirtualChip(ChipFile.load(file), Optional.of(serial), new SecureRandom());
    }

    /** The shredder. A chip that was never written to has no file, and is gone already. */
    public void destroy(String serial) {
        try {
            Files.deleteIfExists(path(serial));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Memory blank(String serial, int size) {
        return ChipFile.blank(path(serial), size);
    }

    private Path path(String serial) {
        if (!isSerial(serial)) {
            throw new IllegalArgumentException("a chip's serial has only letters, digits, hyphens and underscores");
        }
        return folder.resolve(serial + SUFFIX);
    }

    private static boolean isSerial(String text) {
        return text.matches("[" + SERIAL_CHARACTERS + "]+");
    }
}
