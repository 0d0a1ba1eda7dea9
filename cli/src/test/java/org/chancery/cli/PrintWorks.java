package org.chancery.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;

/** A served installation with one facility that can sign, and the command line as each who works there. */
final class PrintWorks implements AutoCloseable {
    private final Path home = Installed.scratch("works");
    private final Path operatorToken = home.resolve("operator.token");
    private final Path submitterToken = home.resolve("submitter.token");
    final Path agentToken = home.resolve("agent.token");
    final Served served;
    final ChanceryClient officer;
    final ChanceryClient submitter;

    PrintWorks() throws IOException, InterruptedException {
        Tokens.provision(home.resolve("data/vaults"));
        served = new Served(home.resolve("data"));
        var staff = new Staff();
        try {
            served.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "signer"),
                            List.of("post-quantum"),
                            Csca.NewKey.of("ML-DSA-65", "post-quantum"),
                            null));
            Files.writeString(submitterToken, staff.signIn(served).facility());
            staff.certifySigner(100_000);
        } catch (RuntimeException e) {
            served.close();
            throw e;
        }
        officer = staff.requester;
        submitter = served.client().as(Files.readString(submitterToken));
        Files.writeString(operatorToken, staff.token);
        Files.writeString(
                agentToken,
                officer.access()
                        .createToken(new Access.NewToken("agents", "works", List.of("agent"), null))
                        .secret());
    }

    /** Returns once the batch of specimens is signed. */
    UUID submit(String prefix, int documents, Object... options) {
        Path holders = home.resolve(prefix);
        Cli.run("batch", "specimens", holders, "--documents", documents, "--prefix", prefix)
                .succeeded();
        Object[] words = Stream.concat(Stream.of("batch", "submit", holders.resolve("batch.csv")), Stream.of(options))
                .toArray();
        String batch = as(submitterToken, words).succeeded().strip();
        asSubmitter("batch", "results", batch).succeeded();
        return UUID.fromString(batch);
    }

    Result asOperator(Object... words) {
        return as(operatorToken, words);
    }

    Result asSubmitter(Object... words) {
        return as(submitterToken, words);
    }

    Result asAgent(Object... words) {
        return as(agentToken, words);
    }

    private Result as(Path token, Object... words) {
        return Cli.run(Stream.concat(Stream.of(words), Stream.of("--server", served.url, "--token-file", token))
                .toArray());
    }

    @Override
    public void close() {
        served.close();
    }
}
