package org.chancery.keys;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Vault files as an operator would edit them. */
final class Typed {
    private Typed() {}

    /** A copy beside the original, with these lines added or put in place of those with the same key. */
    static Path variant(Path original, String... changes) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(original));
        for (String change : changes) {
            String stem = change.startsWith("pin-") ? "pin-" : change.substring(0, change.indexOf('='));
            lines.removeIf(line -> line.startsWith(stem));
            lines.add(change);
        }
        return Files.write(original.resolveSibling(KeyId.random() + ".vault"), lines);
    }

    static Path withPin(Path original, String pin) throws IOException {
        return variant(
                original, "pin-file = " + Files.writeString(original.resolveSibling(KeyId.random() + ".pin"), pin));
    }
}
