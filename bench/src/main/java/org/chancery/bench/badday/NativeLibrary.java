package org.chancery.bench.badday;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Compiles one of the C files beside these classes. */
final class NativeLibrary {
    private NativeLibrary() {}

    static Path compile(String name, Path folder) throws IOException {
        Path source = folder.resolve(name + ".c");
        Path library = folder.resolve(name + ".so");
        try (InputStream text = Objects.requireNonNull(NativeLibrary.class.getResourceAsStream(name + ".c"))) {
            Files.copy(text, source);
        }
        Process compiler = new ProcessBuilder(
                        "cc",
                        "-shared",
                        "-fPIC",
                        "-O2",
                        "-Wall",
                        "-Wextra",
                        "-Werror",
                        "-o",
                        library.toString(),
                        source.toString(),
                        "-ldl",
                        "-pthread")
                .redirectErrorStream(true)
                .start();
        String said = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (compiler.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("cc could not compile " + source + ": " + said);
        }
        return library;
    }
}
