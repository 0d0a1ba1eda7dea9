package org.chancery.service.console.access;

import java.time.Instant;
import java.util.List;
import org.chancery.service.access.Tokens;
import org.chancery.service.api.Page;
import org.chancery.service.api.Role;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;

/** The machines' tokens, and the facilities that a new one may belong to. */
public record TokenList(Page<Tokens.Token> tokens, List<String> facilities) implements Screen {
    public static List<Option> roles() {
        return Role.ofMachines().stream()
                .map(role -> new Option(role.toString(), Text.label(role), purpose(role)))
                .toList();
    }

    private static String purpose(Role role) {
        return switch (role) {
            case SUBMITTER -> "Sends documents and fetches results.";
            case COURIER -> "Carries sealed batches and results, and can read none.";
            case AGENT -> "Writes chips.";
            case IMPORTER -> "Feeds files to the PKD, which trusts none by that.";
            case INSPECTOR -> "Asks the PKD for passive authentication.";
            case MONITOR -> "Reads the metrics of the whole installation.";
            default -> "";
        };
    }

    public static boolean inForce(Tokens.Token token, Instant now) {
        return token.revokedAt() == null && now.isBefore(token.expiresAt());
    }
}
