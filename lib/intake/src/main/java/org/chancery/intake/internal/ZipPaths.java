package org.chancery.intake.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.chancery.keys.Digest;

/** Paths inside a ZIP. They are only ever compared, and never reach a file system. */
public final class ZipPaths {
    public static final String BY_NAME = "by-name/";

    private static final Pattern ABSOLUTE = Pattern.compile("^(/|[A-Za-z]:)");

    private ZipPaths() {}

    /** One spelling of a path from a folder in the ZIP. Empty if it leads out of the ZIP. */
    public static Optional<String> resolve(String folder, String path) {
        String slashed = Cells.clean(path).replace('\\', '/');
        if (ABSOLUTE.matcher(slashed).find()) {
            return Optional.empty();
        }
        var parts = new ArrayDeque<String>();
        for (String part : (folder + "/" + slashed).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return Optional.of(String.join("/", parts));
    }

    public static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** Where {@link LooseFiles} puts a file, and where any path that ends in its name finds it. */
    public static String byName(String path) {
        String slashed = Cells.clean(path).replace('\\', '/');
        String name = slashed.substring(slashed.lastIndexOf('/') + 1);
        return BY_NAME + HexFormat.of().formatHex(Digest.SHA_256.hash(name.getBytes(UTF_8)));
    }

    /** Where a packed batch has the file that a cell names, wherever on the sender's machine it lay. */
    public static String byCell(String cell) {
        return "by-cell/" + HexFormat.of().formatHex(Digest.SHA_256.hash(cell.getBytes(UTF_8)));
    }
}
