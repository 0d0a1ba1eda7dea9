package org.chancery.fuzz;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Where targets keep their files. */
public final class Workshop {
    private static final int LARGEST_PUBLIC_FILE = 24 << 10;

    private final Path folder;
    private final Path publicData;

    Workshop(Path folder, Path publicData) {
        this.folder = folder;
        this.publicData = publicData;
    }

    static Workshop of(Path checkout) {
        return new Workshop(
                folderIn(checkout), checkout.resolveSibling("shared").resolve("data"));
    }

    static Path folderIn(Path checkout) {
        return checkout.resolve(".chancery").resolve("fuzz");
    }

    /** Made once and then kept, since a corpus is worth little without the keys that it was grown under. */
    public SortedMap<String, byte[]> kept(String group, Checks.Parse<Map<String, byte[]>> maker) throws IOException {
        Path place = folder.resolve("kept").resolve(group);
        if (!Files.isDirectory(place)) {
            Path draft = Files.createTempDirectory(Files.createDirectories(place.getParent()), "draft");
            for (var file : maker.run().entrySet()) {
                Files.write(draft.resolve(file.getKey()), file.getValue());
            }
            Files.move(draft, place);
        }
        var files = new TreeMap<String, byte[]>();
        for (Path file : filesIn(place)) {
            files.put(file.getFileName().toString(), Files.readAllBytes(file));
        }
        return files;
    }

    /** The input as a file, for a parser that takes one. */
    public Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("input"), content);
    }

    /** With the small files of the public collection that match, such as {@code **.cer}, where it is at hand. */
    public List<byte[]> withPublic(String glob, List<byte[]> own) throws IOException {
        var all = new ArrayList<>(own);
        var matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
        for (Path file : filesIn(publicData)) {
            if (matcher.matches(publicData.relativize(file)) && Files.size(file) <= LARGEST_PUBLIC_FILE) {
                all.add(Files.readAllBytes(file));
            }
        }
        return all;
    }

    /** At any depth. None if there is no such folder. */
    static List<Path> filesIn(Path place) throws IOException {
        if (!Files.isDirectory(place)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(place.toRealPath())) {
            Path real = place.toRealPath();
            return files.filter(Files::isRegularFile)
                    .map(file -> place.resolve(real.relativize(file)))
                    .sorted()
                    .toList();
        }
    }
}
