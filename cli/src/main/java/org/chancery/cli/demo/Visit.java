package org.chancery.cli.demo;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Access;
import org.chancery.client.Authenticator;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;
import org.chancery.service.Service;

/** The demo's console, left open, and how to sign in to it. */
record Visit(URI console, List<Installation.Officer> officers, Clerk clerk) {
    record Clerk(String name, String password) {}

    /** Adds a clerk, since no officer may upload a batch or see a holder. */
    static Visit to(Service service, List<Installation.Officer> officers) {
        ChanceryClient administrator = new Officers(ChanceryClient.of(service.url()), officers.subList(0, 1)).one();
        Access.CreatedPerson clerk = administrator.access().createPerson("clerk", List.of("clerk"));
        return new Visit(
                service.url().resolve("/console"),
                officers,
                new Clerk(clerk.person().name(), Objects.requireNonNull(clerk.password())));
    }

    void print(Output output) {
        output.line("The console is open at " + console + ". Sign in as either officer:");
        for (Installation.Officer officer : officers) {
            output.line("");
            output.line("  Name           " + officer.name());
            output.line("  Password       " + officer.password());
            output.line("  Authenticator  " + new Authenticator(officer.secondFactor()).uri(officer.name()));
        }
        output.line("");
        output.line("To upload a batch and see its holders, sign in with no code as:");
        output.line("");
        output.line("  Name           " + clerk.name());
        output.line("  Password       " + clerk.password());
        output.line("");
        output.line(
                "Press Enter here for each officer's code. A code works once, and the next comes within 30 seconds.");
        output.line("Use a private window for the second officer. Ctrl-C stops the service.");
    }

    /** Stands in for the officers' authenticators until the process is told to stop. */
    void stay(Service service, Output output) throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(service::close));
        var keyboard = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        while (keyboard.readLine() != null) {
            output.note(codes());
        }
        Thread.currentThread().join();
    }

    private String codes() {
        return officers.stream()
                .map(officer -> officer.name() + ": " + new Authenticator(officer.secondFactor()).code(Instant.now()))
                .collect(Collectors.joining("   "));
    }
}
