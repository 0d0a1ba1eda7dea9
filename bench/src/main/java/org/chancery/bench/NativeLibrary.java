package org.chancery.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Compiles a C file that lies beside a class. */
public final class NativeLibrary {
    private NativeLibrary() {}

    public static Path compile(Class<?> owner, String name, Path folder) throws IOException {
        Path source = folder.resolve(name + ".c");
        Path library = folder.resolve(name + ".so");
        try (InputStream text = Objects.requireNonNull(owner.getResourceAsStream(name + ".c"))) {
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
