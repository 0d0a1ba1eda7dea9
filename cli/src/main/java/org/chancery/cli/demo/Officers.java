package org.chancery.cli.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;

/** The demo's two officers, signed in. One requests, and the other approves. */
record Officers(ChanceryClient requester, ChanceryClient approver) {
    static final List<String> NAMES = List.of("officer-a", "officer-b");

    /** Makes their passwords, and saves them for whoever serves the demo's data later. */
    static List<Installation.Officer> enrol(Path passwords) throws IOException {
        Files.createDirectories(passwords);
        var officers = new ArrayList<Installation.Officer>();
        for (String name : NAMES) {
            var officer = new Installation.Officer(name, UUID.randomUUID().toString());
            Secrets.write(passwords.resolve(name), officer.password());
            officers.add(officer);
        }
        return officers;
    }

    static Officers signIn(ChanceryClient service, List<Installation.Officer> officers) {
        List<ChanceryClient> sessions = officers.stream()
                .map(officer -> service.as(service.access()
                        .signIn(officer.name(), officer.password())
                        .token()))
                .toList();
        return new Officers(sessions.get(0), sessions.get(1));
    }

    void approve(Ceremony requested) {
        approver.ceremonies().approve(requested.id(), requested.digest());
    }
}
