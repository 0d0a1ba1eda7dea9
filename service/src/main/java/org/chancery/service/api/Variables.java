package org.chancery.service.api;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Settings from the environment. An empty variable counts as unset, and no error quotes a secret. */
public final class Variables {
    private final Map<String, String> environment;

    public Variables(Map<String, String> environment) {
        this.environment = environment;
    }

    public Optional<String> text(String name) {
        return verbatim(name).map(String::strip);
    }

    public boolean flag(String name) {
        return switch (text(name).orElse("false").toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException(name + " must be true or false");
        };
    }

    /** The first line of the file that one variable names, or else what the other holds. */
    public Optional<String> secret(String fileVariable, String variable) {
        return text(fileVariable).map(file -> firstLine(fileVariable, file)).or(() -> verbatim(variable));
    }

    private Optional<String> verbatim(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    /** Errors leave the path out, since the secret itself is easily put in its place. */
    private static String firstLine(String variable, String file) {
        try {
            return Files.readString(Path.of(file))
                    .replace("\uFEFF", "")
                    .lines()
                    .findFirst()
                    .filter(line -> !line.isBlank())
                    .orElseThrow(() -> unusable(variable, "has an empty first line"));
        } catch (IOException e) {
            throw unusable(
                    variable,
                    switch (e) {
                        case NoSuchFileException _ -> "does not exist";
                        case AccessDeniedException _ -> "may not be read by this user";
                        case CharacterCodingException _ -> "is not UTF-8 text";
                        default -> "cannot be read";
                    });
        }
    }

    private static IllegalArgumentException unusable(String variable, String why) {
        return new IllegalArgumentException("The file that " + variable + " names " + why);
    }
}
