package org.chancery.keys.internal.cryptoki;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.files.PrivateFiles;

/**
 * The modules that this process has loaded. A module reads its configuration once, from the process's environment, so
 * two configurations in use at once need two instances of it. The second is loaded from a copy of the file.
 */
public final class Libraries {
    private static final Map<Path, List<Library>> INSTANCES = new HashMap<>();

    /** What the variables that vault files have set were before, by module. */
    private static final Map<Path, Map<String, Optional<String>>> INHERITED = new HashMap<>();

    private Libraries() {}

    /** An initialized instance with this configuration. Each call must be paired with {@link #release}. */
    public static synchronized Library acquire(Path module, Map<String, String> environment) {
        if (System.getProperty("os.name").startsWith("Windows")) {
            throw new VaultException("PKCS#11 vaults need 64-bit Linux or macOS");
        }
        try {
            Path file = module.toRealPath();
            Library library = instance(file, environment);
            library.acquire(environment);
            return library;
        } catch (IOException e) {
            throw PrivateFiles.failure("load the PKCS#11 module", module, e);
        }
    }

    public static synchronized void release(Library library) {
        library.release();
    }

    /** Starts a module again that was shut down behind our back. Does nothing to one that runs. */
    public static synchronized void revive(Library library) {
        library.initialize();
    }

    /** Gives a module the variables of its own vault file, and none that are left over from another. */
    static void export(Path file, Map<String, String> environment) {
        Map<String, Optional<String>> inherited = INHERITED.computeIfAbsent(file, _ -> new HashMap<>());
        environment.keySet().forEach(name -> inherited.putIfAbsent(name, Optional.ofNullable(System.getenv(name))));
        inherited.forEach((name, before) ->
                Libc.setEnvironment(name, environment.containsKey(name) ? environment.get(name) : before.orElse(null)));
    }

    private static Library instance(Path file, Map<String, String> environment) throws IOException {
        List<Library> instances = INSTANCES.computeIfAbsent(file, _ -> new ArrayList<>());
        Optional<Library> usable = instances.stream()
                .filter(library -> library.runsWith(environment))
                .findFirst()
                .or(() -> instances.stream().filter(Library::idle).findFirst());
        if (usable.isPresent()) {
            return usable.get();
        }
        // Some modules read their variables as they load.
        export(file, environment);
        Library library = new Library(file, instances.isEmpty() ? Libc.load(file) : loadCopy(file));
        instances.add(library);
        return library;
    }

    private static long loadCopy(Path file) throws IOException {
        Path folder = Files.createTempDirectory("chancery-module");
        Path copy = folder.resolve(file.getFileName());
        try {
            return Libc.load(Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES));
        } finally {
            Files.deleteIfExists(copy);
            Files.delete(folder);
        }
    }
}
