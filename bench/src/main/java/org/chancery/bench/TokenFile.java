package org.chancery.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The vault file of a test token. */
public record TokenFile(Path path) {
    private static final String MODULE = "module = ";

    public String module() throws IOException {
        return Files.readAllLines(path).stream()
                .filter(line -> line.startsWith(MODULE))
                .findFirst()
                .orElseThrow()
                .substring(MODULE.length());
    }

    /** Its text with another module in front, which finds the real one in that variable. The settings are whole lines. */
    public String behind(Path front, String variable, String settings) throws IOException {
        return Files.readString(path).replace(MODULE, settings + MODULE + front + "\nenv." + variable + " = ");
    }
}
