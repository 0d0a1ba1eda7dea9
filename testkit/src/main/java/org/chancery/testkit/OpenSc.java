package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** OpenSC's tools, as the other software at a token. They are installed if need be, and never skipped. */
public final class OpenSc {
    private static final List<String> PATHS = Command.of(Checkout.root().resolve("hsm-config/opensc"))
            .run()
            .succeeded()
            .lines()
            .toList();
    private static final String TOOL = PATHS.get(0);
    private static final Path SPY = Path.of(PATHS.get(1));
    private static final String LIBRARIES = PATHS.get(2);
    private static final String VARIABLE = "env.";

    /** The spy writes this in one piece, and only on success. With NULL, the caller only asked for the length. */
    private static final Pattern SIGNATURE = Pattern.compile("\\[out] pSignature\\[\\*pulSignatureLen] (?!NULL)");

    private OpenSc() {}

    /** Runs pkcs11-tool, logged in to the token of this vault file, which must have a {@code pin-file}. */
    public static Command.Result pkcs11Tool(Path vaultFile, Object... args) {
        Map<String, String> settings = settings(vaultFile);
        var words = new ArrayList<Object>(List.of(TOOL, "--module", required(settings, "module")));
        words.addAll(List.of("--token-label", required(settings, "token"), "--login", "--pin", "env:TOKEN_PIN"));
        words.addAll(List.of(args));
        Command command = Command.of(words.toArray())
                .with("LD_LIBRARY_PATH", LIBRARIES)
                .with("TOKEN_PIN", read(Path.of(required(settings, "pin-file"))).strip());
        settings.forEach((key, value) -> {
            if (key.startsWith(VARIABLE)) {
                command.with(key.substring(VARIABLE.length()), value);
            }
        });
        return command.run();
    }

    /**
     * Writes a vault file for the same token, whose calls pkcs11-spy adds to the log. Give each process a vault file and
     * a log of its own. The log holds the PIN.
     *
     * @return {@code newVaultFile}
     */
    public static Path spy(Path vaultFile, Path newVaultFile, Path log) {
        Map<String, String> settings = settings(vaultFile);
        try {
            // A loaded spy keeps its first module and log for good, so each vault file gets copies of both libraries.
            Path folder =
                    Files.createTempDirectory(newVaultFile.toAbsolutePath().getParent(), "spy-");
            Path module = Path.of(required(settings, "module"));
            settings.put(
                    "env.PKCS11SPY",
                    Files.copy(module, folder.resolve(module.getFileName())).toString());
            settings.put("env.PKCS11SPY_OUTPUT", log.toAbsolutePath().toString());
            settings.put(
                    "module", Files.copy(SPY, folder.resolve(SPY.getFileName())).toString());
            return Files.write(
                    newVaultFile,
                    settings.entrySet().stream()
                            .map(setting -> setting.getKey() + " = " + setting.getValue())
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How many signatures the token has returned, by the spy's log, on however many threads. */
    public static int signatures(Path log) {
        try (Stream<String> lines = Files.lines(log, StandardCharsets.ISO_8859_1)) {
            return Math.toIntExact(
                    lines.flatMap(line -> SIGNATURE.matcher(line).results()).count());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With every path made absolute. */
    private static Map<String, String> settings(Path vaultFile) {
        Map<String, String> settings = new LinkedHashMap<>();
        read(vaultFile).lines().filter(line -> line.matches("\\h*\\w.*=.*")).forEach(line -> {
            String key = line.substring(0, line.indexOf('=')).strip();
            String value = line.substring(line.indexOf('=') + 1).strip();
            boolean path = List.of("module", "pin-file", "refused-pins").contains(key) || value.matches("\\.\\.?/.*");
            settings.put(
                    key, path ? vaultFile.toAbsolutePath().resolveSibling(value).toString() : value);
        });
        return settings;
    }

    private static String required(Map<String, String> settings, String key) {
        return Objects.requireNonNull(settings.get(key), () -> "The vault file has no " + key);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
