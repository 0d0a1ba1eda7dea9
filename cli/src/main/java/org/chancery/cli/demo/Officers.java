package org.chancery.cli.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;

/** The demo's two officers, signed in. They take turns, since each code of a second factor works only once. */
final class Officers {
    static final List<String> NAMES = List.of("officer-a", "officer-b");

    private final Deque<SignedIn> turn = new ArrayDeque<>();

    private record SignedIn(ChanceryClient client, Authenticator authenticator) {}

    Officers(ChanceryClient service, List<Installation.Officer> officers) {
        for (Installation.Officer officer : officers) {
            ChanceryClient client = service.as(
                    service.access().signIn(officer.name(), officer.password()).token());
            turn.add(new SignedIn(client, new Authenticator(officer.secondFactor())));
        }
    }

    /** Makes their passwords and second factors, and saves them for whoever serves the demo's data later. */
    static List<Installation.Officer> enrol(Path folder) throws IOException {
        Files.createDirectories(folder);
        var officers = new ArrayList<Installation.Officer>();
        for (String name : NAMES) {
            var officer = new Installation.Officer(
                    name, UUID.randomUUID().toString(), Authenticator.generate().secret());
            Secrets.write(folder.resolve(name + ".password"), officer.password());
            Secrets.write(folder.resolve(name + ".second-factor"), officer.secondFactor());
            officers.add(officer);
        }
        return officers;
    }

    /** For what one officer may do alone. */
    ChanceryClient one() {
        return turn.getFirst().client();
    }

    /** One requests, and the other approves. */
    void together(Function<ChanceryClient, Ceremony> request) throws InterruptedException {
        Ceremony ceremony = request.apply(one());
        turn.addLast(turn.removeFirst());
        one().ceremonies()
                .approve(ceremony.id(), ceremony.digest(), turn.getFirst().authenticator());
    }
}
