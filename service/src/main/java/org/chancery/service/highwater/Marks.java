package org.chancery.service.highwater;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.chancery.service.api.Json;
import tools.jackson.core.JacksonException;

/**
 * One installation's marks on disk. Each run of the service writes only its own two files, so replicas need no lock:
 * {@code RUN.mark} with its count, and {@code RUN.facts}. What a method has written is durable when it returns.
 */
final class Marks {
    private static final String COUNT = ".mark";
    private static final String FACTS = ".facts";
    private static final Pattern NAME = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    // A count is overwritten in place, which a full disk allows, in two slots by turns, so a torn write spoils one.
    private static final int SLOT_BYTES = 4096;
    private static final Pattern SLOT = Pattern.compile("Chancery mark 1 (\\d{1,18}) \\d+\n");

    private final Path folder;
    private int nextSlot;

    Marks(Path folder) {
        this.folder = folder;
    }

    /** How far each run had come. */
    Map<UUID, Long> counts() throws IOException {
        var counts = new HashMap<UUID, Long>();
        for (UUID run : runs(COUNT)) {
            try {
                counts.put(run, count(file(run, COUNT)));
            } catch (NoSuchFileException _) {
                // Another replica has taken it into its own.
            }
        }
        return counts;
    }

    List<Fact> facts() throws IOException {
        return facts(runs(FACTS));
    }

    /** Of the runs whose count is gone, so that nothing else tells how far they had come. */
    List<Fact> uncountedFacts() throws IOException {
        var runs = new ArrayList<>(runs(FACTS));
        runs.removeAll(runs(COUNT));
        return facts(runs);
    }

    private List<Fact> facts(List<UUID> runs) throws IOException {
        var facts = new ArrayList<Fact>();
        for (UUID run : runs) {
            try {
                facts.addAll(List.of(Json.MAPPER.readValue(Files.readAllBytes(file(run, FACTS)), Fact[].class)));
            } catch (NoSuchFileException _) {
                // As above.
            } catch (JacksonException e) {
                throw damaged(file(run, FACTS));
            }
        }
        return facts;
    }

    void writeCount(UUID run, long count) throws IOException {
        byte[] line = line(count).getBytes(US_ASCII);
        try (FileChannel file = FileChannel.open(file(run, COUNT), WRITE)) {
            write(file, line, (long) nextSlot * SLOT_BYTES);
            file.force(false);
            nextSlot = 1 - nextSlot;
        } catch (NoSuchFileException _) {
            replace(file(run, COUNT), Arrays.copyOf(line, 2 * SLOT_BYTES));
            nextSlot = 1;
        }
    }

    void writeFacts(UUID run, Collection<Fact> facts) throws IOException {
        replace(file(run, FACTS), Json.MAPPER.writeValueAsBytes(facts));
    }

    boolean hasFacts(UUID run) {
        return Files.exists(file(run, FACTS));
    }

    void remove(UUID run) throws IOException {
        Files.deleteIfExists(file(run, COUNT));
        Files.deleteIfExists(file(run, FACTS));
    }

    private List<UUID> runs(String suffix) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(suffix))
                    .map(name -> name.substring(0, name.length() - suffix.length()))
                    .filter(NAME.asMatchPredicate())
                    .map(UUID::fromString)
                    .toList();
        } catch (NoSuchFileException _) {
            return List.of();
        }
    }

    private static long count(Path file) throws IOException {
        String slots = new String(Files.readAllBytes(file), US_ASCII);
        return SLOT.matcher(slots)
                .results()
                .filter(slot -> slot.group().equals(line(Long.parseLong(slot.group(1)))))
                .mapToLong(slot -> Long.parseLong(slot.group(1)))
                .max()
                .orElseThrow(() -> damaged(file));
    }

    private static String line(long count) {
        var checksum = new CRC32();
        checksum.update(Long.toString(count).getBytes(US_ASCII));
        return "Chancery mark 1 " + count + " " + checksum.getValue() + "\n";
    }

    private void replace(Path target, byte[] content) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            sync(Objects.requireNonNull(folder.getParent()));
        }
        Path draft = Path.of(target + ".draft");
        try (FileChannel file = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
            write(file, content, 0);
            file.force(true);
        }
        Files.move(draft, target, ATOMIC_MOVE);
        sync(folder);
    }

    private static void write(FileChannel file, byte[] content, long start) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        while (bytes.hasRemaining()) {
            file.write(bytes, start + bytes.position());
        }
    }

    private static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        }
    }

    private Path file(UUID run, String suffix) {
        return folder.resolve(run + suffix);
    }

    private static IOException damaged(Path file) {
        return new IOException(file + " is damaged, or from a later version of Chancery");
    }
}
