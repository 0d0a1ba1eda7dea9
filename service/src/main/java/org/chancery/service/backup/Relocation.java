package org.chancery.service.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Points the absolute paths in vault files and tokens' configurations at the new data folder. */
final class Relocation {
    // Neither SoftHSMv2 nor a vault file can quote these.
    private static final Pattern UNQUOTABLE = Pattern.compile("[=#\"\\\\\\p{Cntrl}]");

    private final Path data;
    private final Map<String, String> places = new HashMap<>();
    private final Pattern old;

    Relocation(List<Manifest.Folder> folders, Path data) {
        this.data = data;
        folders.forEach(folder ->
                places.putIfAbsent(folder.was(), data.resolve(folder.within()).toString()));
        // The longest first, and only where a value starts with the whole of it.
        old = Pattern.compile(places.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?m)(=\\h*[\"']?)(", ")(?=/|[\"']?\\h*$)")));
    }

    /** A file that names none of the old places stays byte for byte. */
    byte[] apply(byte[] configuration) {
        Matcher paths = old.matcher(new String(configuration, UTF_8));
        if (!paths.find()) {
            return configuration;
        }
        if (UNQUOTABLE.matcher(data.toString()).find()) {
            throw new IllegalArgumentException("A token's configuration cannot name " + data
                    + ". Choose a folder without = # \" or \\ in its path.");
        }
        return paths.replaceAll(path -> Matcher.quoteReplacement(path.group(1) + places.get(path.group(2))))
                .getBytes(UTF_8);
    }
}
