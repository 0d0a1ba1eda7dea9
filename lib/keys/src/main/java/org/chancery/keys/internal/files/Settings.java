package org.chancery.keys.internal.files;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.keys.Activation;
import org.chancery.keys.VaultException;

/**
 * The {@code key = value} lines of a vault file. Unlike {@link java.util.Properties} it has no escapes, refuses a
 * repeated key and knows line numbers. No message quotes a value, which might be a misplaced PIN.
 */
public final class Settings {
    /** Stands for every key that sets an environment variable. */
    public static final String ENVIRONMENT = "env.NAME";

    private static final Pattern LINE = Pattern.compile("\\h*([\\w.-]+)\\h*=\\h*(.*?)\\h*");
    private static final Pattern COMMENT = Pattern.compile("\\h*([#!].*)?");
    private static final Pattern VARIABLE = Pattern.compile("env\\.([A-Za-z_]\\w*)");

    private final Path file;
    private final Map<String, Line> lines = new LinkedHashMap<>();

    private record Line(int number, String value) {}

    private Settings(Path file) {
        this.file = file;
    }

    public static Settings read(Path file) {
        Settings settings = new Settings(file);
        try {
            int number = 0;
            for (String line : TypedText.read(file).lines().toList()) {
                settings.add(++number, line);
            }
        } catch (IOException e) {
            throw PrivateFiles.failure("read the vault file", file, e);
        }
        return settings;
    }

    private void add(int number, String line) {
        if (COMMENT.matcher(line).matches()) {
            return;
        }
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new VaultException(file + ", line " + number + ": expected key = value");
        }
        if (lines.put(parts.group(1), new Line(number, unquoted(parts.group(2)))) != null) {
            throw fault(parts.group(1), "is given twice");
        }
    }

    private static String unquoted(String value) {
        return value.matches("\".*\"|'.*'") ? value.substring(1, value.length() - 1) : value;
    }

    public void allowOnly(String... keys) {
        List<String> known = List.of(keys);
        for (String key : lines.keySet()) {
            if (!known.contains(VARIABLE.matcher(key).matches() ? ENVIRONMENT : key)) {
                throw fault(key, "is not a key of this type of vault, which has: " + String.join(", ", known));
            }
        }
    }

    public boolean has(String key) {
        return lines.containsKey(key);
    }

    public String text(String key) {
        Line line = lines.get(key);
        if (line == null || line.value().isEmpty()) {
            throw fault(key, line == null ? "is missing" : "has no value");
        }
        return line.value();
    }

    public int number(String key, int most) {
        int number = text(key).matches("[0-9]{1,9}") ? Integer.parseInt(text(key)) : 0;
        if (number < 1 || number > most) {
            throw fault(key, "must be a number from 1 to " + most);
        }
        return number;
    }

    /** Relative to the file's folder. */
    public Path path(String key) {
        try {
            return beside(text(key));
        } catch (InvalidPathException e) {
            throw fault(key, "is not a path: " + e.getReason());
        }
    }

    /** The files and folders that its values name. */
    public List<Path> paths() {
        Stream<Path> own = Stream.of("module", "folder", "pin-file", "passphrase-file", "refused-pins")
                .filter(this::has)
                .map(this::path);
        Stream<Path> ofModule = environment().values().stream()
                .filter(value -> value.startsWith("/"))
                .map(Path::of);
        return Stream.concat(own, ofModule).toList();
    }

    public Path beside(String name) {
        return PrivateFiles.parent(file).resolve(name.startsWith("./") ? name.substring(2) : name);
    }

    public Activation activation() {
        if (!has("activation")) {
            return Activation.AUTOMATIC;
        }
        return Arrays.stream(Activation.values())
                .filter(activation -> activation.toString().equalsIgnoreCase(text("activation")))
                .findFirst()
                .orElseThrow(() -> fault("activation", "must be automatic, pin or pin-pad"));
    }

    /** From {@code STEM-file} or {@code STEM-env}. Empty for a vault that an officer activates. */
    public Optional<Secret> secret(String stem) {
        String inFile = stem + "-file";
        String inEnvironment = stem + "-env";
        if (activation() != Activation.AUTOMATIC) {
            if (has(inFile) || has(inEnvironment)) {
                throw fault(has(inFile) ? inFile : inEnvironment, "must go, since the activation is " + activation());
            }
            return Optional.empty();
        }
        if (has(inFile) == has(inEnvironment)) {
            throw new VaultException(file + ": give either '" + inFile + "' or '" + inEnvironment + "'");
        }
        return Optional.of(
                has(inFile) ? new Secret.InFile(path(inFile)) : new Secret.InEnvironment(text(inEnvironment)));
    }

    /** The {@code env.NAME} lines. Only a value that starts with {@code ./} or {@code ../} is taken for a path. */
    public Map<String, String> environment() {
        Map<String, String> variables = new TreeMap<>();
        lines.forEach((key, line) -> {
            Matcher variable = VARIABLE.matcher(key);
            if (variable.matches()) {
                variables.put(
                        variable.group(1),
                        line.value().matches("\\.\\.?/.*") ? path(key).toString() : line.value());
            }
        });
        return variables;
    }

    public VaultException fault(String key, String problem) {
        Line line = lines.get(key);
        return new VaultException(
                file + (line == null ? "" : ", line " + line.number()) + ": '" + key + "' " + problem);
    }
}
