package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.chancery.service.database.Database;
import org.chancery.service.doctor.Doctor;
import org.chancery.service.doctor.Finding;
import org.chancery.service.doctor.VaultOptions;
import org.chancery.service.transport.Transport;
import org.chancery.service.vault.VaultFolder;
import org.junit.jupiter.api.Test;

/** The doctor beside a running installation with an external database. */
class ExaminationTest {
    private final Settings settings = Office.shared().settings;
    private final Database database = settings.database().orElseThrow();

    @Test
    void aSoundInstallationHasNoFault() {
        List<Finding> findings = examine(variables(database, ""), Clock.systemUTC());

        assertThat(with(Finding.Status.FAULT, findings)).isEmpty();
        assertThat(with(Finding.Status.OK, findings))
                .contains("database", "durability", "clock", "schema", "audit-rights", "high-water", "keys");
    }

    @Test
    void anOwnersRoleLaxCommitsAWrongClockAndAnOpenPasswordAreEachFound() throws IOException {
        Database owner = Databases.ownerOf(database);
        // Not below the checkout, which may be closed to other users.
        Path password = Files.writeString(Files.createTempFile(Path.of("/tmp"), "password", ""), owner.password());
        try {
            Files.setPosixFilePermissions(password, PosixFilePermissions.fromString("rw----r--"));
            Map<String, String> variables = variables(owner, "options=-c%20synchronous_commit=off");
            variables.put("CHANCERY_DATABASE_PASSWORD_FILE", password.toString());

            List<Finding> findings = examine(variables, Clock.offset(Clock.systemUTC(), Duration.ofMinutes(5)));

            assertThat(with(Finding.Status.FAULT, findings)).containsExactly("secret-file", "durability", "clock");
            assertThat(with(Finding.Status.WARNING, findings)).contains("audit-rights");
        } finally {
            Files.delete(password);
        }
    }

    private List<Finding> examine(Map<String, String> variables, Clock clock) {
        var findings = new ArrayList<Finding>();
        var setup = new Doctor.Setup(
                settings.data(),
                new VaultFolder(settings.vaults()),
                settings.highWater(),
                InetAddress.getLoopbackAddress(),
                () -> Transport.PLAIN,
                variables);
        new Doctor(new VaultOptions(List.of(), Set.of(), _ -> ""), clock, findings::add).examine(setup);
        return findings;
    }

    private static Map<String, String> variables(Database as, String parameter) {
        return new HashMap<>(Map.of(
                "CHANCERY_DATABASE_URL", as + "?" + parameter,
                "CHANCERY_DATABASE_USER", as.user(),
                "CHANCERY_DATABASE_PASSWORD", as.password()));
    }

    private static List<String> with(Finding.Status status, List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.status() == status)
                .map(Finding::check)
                .toList();
    }
}
