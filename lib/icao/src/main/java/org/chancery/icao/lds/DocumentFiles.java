package org.chancery.icao.lds;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/** One chip's files, each with its outer tag and exactly as given: nothing is parsed or checked. Immutable. */
public final class DocumentFiles {
    private static final DocumentFiles EMPTY = new DocumentFiles(Map.of());

    private final Map<ElementaryFile, byte[]> files;

    private DocumentFiles(Map<ElementaryFile, byte[]> files) {
        this.files = files;
    }

    public static DocumentFiles empty() {
        return EMPTY;
    }

    /** From the files' names in a document folder, such as {@code DG1.bin}. Refuses a name that no chip file has. */
    public static DocumentFiles named(Map<String, byte[]> byName) {
        var files = new EnumMap<ElementaryFile, byte[]>(ElementaryFile.class);
        byName.forEach((name, bytes) -> files.put(fileNamed(name), bytes.clone()));
        return new DocumentFiles(files);
    }

    private static ElementaryFile fileNamed(String name) {
        return Arrays.stream(ElementaryFile.values())
                .filter(file -> file.fileName().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no chip file is named " + name));
    }

    /** The files by their names in a document folder. */
    public SortedMap<String, byte[]> byName() {
        var named = new TreeMap<String, byte[]>();
        files.forEach((file, bytes) -> named.put(file.fileName(), bytes.clone()));
        return named;
    }

    /** These files with one added or replaced. */
    public DocumentFiles with(ElementaryFile file, byte[] bytes) {
        var changed = new EnumMap<ElementaryFile, byte[]>(ElementaryFile.class);
        changed.putAll(files);
        changed.put(file, bytes.clone());
        return new DocumentFiles(changed);
    }

    /** Which files there are, in the order of {@link ElementaryFile}. */
    public Set<ElementaryFile> present() {
        return Collections.unmodifiableSet(files.keySet());
    }

    public Optional<byte[]> find(ElementaryFile file) {
        return Optional.ofNullable(files.get(file)).map(byte[]::clone);
    }

    /** A file that must be there. */
    public byte[] get(ElementaryFile file) {
        return find(file).orElseThrow(() -> new IllegalArgumentException("the document has no " + file));
    }

    /** Each file's length, in a map of the caller's own. */
    public Map<ElementaryFile, Integer> sizes() {
        var sizes = new EnumMap<ElementaryFile, Integer>(ElementaryFile.class);
        files.forEach((file, bytes) -> sizes.put(file, bytes.length));
        return sizes;
    }

    /** The data groups by number. */
    public SortedMap<Integer, byte[]> dataGroups() {
        return byNumber(byte[]::clone);
    }

    /** What EF.SOD lists: the hash of each whole data group, by number. */
    public SortedMap<Integer, byte[]> hashes(Digest digest) {
        return byNumber(digest::hash);
    }

    private SortedMap<Integer, byte[]> byNumber(UnaryOperator<byte[]> value) {
        var values = new TreeMap<Integer, byte[]>();
        files.forEach(
                (file, bytes) -> file.dataGroupNumber().ifPresent(number -> values.put(number, value.apply(bytes))));
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DocumentFiles that
                && present().equals(that.present())
                && present().stream().allMatch(file -> Arrays.equals(files.get(file), that.files.get(file)));
    }

    @Override
    public int hashCode() {
        return files.values().stream().mapToInt(Arrays::hashCode).sum();
    }

    @Override
    public String toString() {
        return "DocumentFiles" + present();
    }
}
