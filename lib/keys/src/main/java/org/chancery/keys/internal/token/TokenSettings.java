package org.chancery.keys.internal.token;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.chancery.keys.Activation;
import org.chancery.keys.internal.files.Secret;
import org.chancery.keys.internal.files.Settings;

/** What a vault file of type {@code pkcs11} says. There is no PIN for a PIN pad, nor before an officer has entered it. */
public record TokenSettings(
        Path module,
        Map<String, String> environment,
        String label,
        Activation activation,
        Optional<Secret> pin,
        Path refusedPins,
        int sessions) {
    private static final int DEFAULT_SESSIONS = 8;
    private static final int MOST_SESSIONS = 1024;

    public static TokenSettings of(String vaultName, Settings settings) {
        settings.allowOnly(
                "type",
                "module",
                "token",
                "activation",
                "pin-file",
                "pin-env",
                "sessions",
                "refused-pins",
                Settings.ENVIRONMENT);
        return new TokenSettings(
                settings.path("module"),
                settings.environment(),
                settings.text("token"),
                settings.activation(),
                settings.secret("pin"),
                settings.has("refused-pins")
                        ? settings.path("refused-pins")
                        : settings.beside(vaultName + ".refused-pins"),
                settings.has("sessions") ? settings.number("sessions", MOST_SESSIONS) : DEFAULT_SESSIONS);
    }

    public TokenSettings with(Optional<Secret> otherPin) {
        return new TokenSettings(module, environment, label, activation, otherPin, refusedPins, sessions);
    }
}
