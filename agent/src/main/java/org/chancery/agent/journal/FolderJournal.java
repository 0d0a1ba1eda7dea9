package org.chancery.agent.journal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.chancery.client.Encoding.Outcome;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A small file for each entry, which appears whole or not at all. */
final class FolderJournal implements Journal {
    private static final String ENTRY = ".json";
    private static final String DRAFT = ".draft";
    private static final Set<String> STATES = Set.of("encoded", "unverified", "spoiled", "in-doubt");

    private final Path folder;
    private final FolderLock lock;
    private final UUID id;

    FolderJournal(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.lock = FolderLock.take(folder, "Give each agent a journal of its own (--journal).");
        try {
            for (Path draft : filesEndingIn(DRAFT)) {
                Files.delete(draft);
            }
            this.id = readOrMakeId();
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public List<Entry> pending(Consumer<String> warnings) {
        var entries = new ArrayList<Entry>();
        try {
            for (Path file : filesEndingIn(ENTRY)) {
                Optional<Entry> entry = read(file);
                if (entry.isPresent()) {
                    entries.add(entry.get());
                } else {
                    Path aside = file.resolveSibling(file.getFileName() + ".damaged");
                    Files.move(file, aside, StandardCopyOption.ATOMIC_MOVE);
                    warnings.accept(aside + " could not be read, so its chip will be in doubt.");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    @Override
    public void record(Entry entry) {
        try {
            write(entry.chip() + ENTRY, JsonMapper.shared().writeValueAsBytes(entry.outcome()));
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException("The journal " + folder + " cannot be written: " + e, e));
        }
    }

    /** Need not be durable: an entry that comes back is reported again, which changes nothing. */
    @Override
    public void forget(UUID chip) {
        try {
            Files.deleteIfExists(folder.resolve(chip + ENTRY));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        lock.close();
    }

    private UUID readOrMakeId() throws IOException {
        Path file = folder.resolve("id");
        if (!Files.exists(file)) {
            write("id", (UUID.randomUUID() + "\n").getBytes(StandardCharsets.US_ASCII));
        }
        return uuid(Files.readString(file, StandardCharsets.ISO_8859_1).strip())
                .orElseThrow(() -> new IOException(file + " is damaged. Without it, the agent enrols as a new one."));
    }

    private void write(String name, byte[] content) throws IOException {
        Path draft = folder.resolve(name + DRAFT);
        Files.write(draft, content);
        force(draft);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        // The rename is the folder's data.
        force(folder);
    }

    private static void force(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            channel.force(true);
        }
    }

    private List<Path> filesEndingIn(String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> chipOf(file).isPresent())
                    .sorted()
                    .toList();
        }
    }

    private static Optional<Entry> read(Path file) throws IOException {
        try {
            return Optional.ofNullable(JsonMapper.shared().readValue(Files.readAllBytes(file), Outcome.class))
                    .filter(outcome -> STATES.contains(String.valueOf(outcome.state())))
                    .map(outcome -> new Entry(chipOf(file).orElseThrow(), outcome));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static Optional<UUID> chipOf(Path file) {
        return uuid(String.valueOf(file.getFileName()).replaceFirst("\\..*", ""));
    }

    private static Optional<UUID> uuid(String text) {
        return text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                ? Optional.of(UUID.fromString(text))
                : Optional.empty();
    }
}
