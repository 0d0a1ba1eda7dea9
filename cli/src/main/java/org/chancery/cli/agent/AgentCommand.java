package org.chancery.cli.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.chancery.agent.Agent;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.cli.remote.Connection;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.inspect.TrustFile;
import org.chancery.icao.x509.Certificate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the personalization agent. */
@Command(name = "agent", description = "Write the facility's signed documents to chips, check each, and report.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class AgentCommand implements Callable<Integer> {
    private static final int MOST_ENCODERS = 64;

    enum Kind {
        VIRTUAL
    }

    @Option(
            names = "--encoder",
            required = true,
            paramLabel = "KIND",
            description = "virtual: chips in memory, for a test installation.")
    private Kind kind;

    @Option(names = "--encoders", paramLabel = "N", description = "How many work at once (default: 1).")
    private int count = 1;

    @Option(names = "--once", description = "Stop when nothing is left, instead of waiting for more.")
    private boolean once;

    @Option(names = "--out", paramLabel = "DIR", description = "Save each chip's files, as read back, in DIR/NUMBER.")
    private @Nullable Path out;

    @Option(
            names = "--trust",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Check against these CSCAs instead of the service's: certificates, master lists or LDIF.")
    private List<Path> trust = new ArrayList<>();

    @Mixin
    private Connection connection;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        List<Encoder> encoders = encoders();
        List<Certificate> anchors = anchors();
        var agent = new Agent(connection.client(), encoders, anchors);
        var progress = new Progress(output, out);
        var ended = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // On Ctrl-C, a chip left half done would be in doubt.
            agent.stop();
            ended.join();
        }));
        try {
            return summarize(run(agent, progress));
        } finally {
            ended.complete(true);
        }
    }

    private Agent.Tally run(Agent agent, Progress progress) {
        if (once) {
            return agent.runOnce(progress);
        }
        output.note("Asking for documents until Ctrl-C.");
        return agent.runUntilStopped(progress);
    }

    private int summarize(Agent.Tally tally) {
        output.result(tally, () -> output.line(tally.encoded() + " encoded, " + tally.spoiled() + " spoiled"));
        return tally.spoiled() == 0 ? Exit.GOOD : Exit.INVALID;
    }

    private List<Encoder> encoders() {
        if (count < 1 || count > MOST_ENCODERS) {
            throw new IllegalArgumentException("--encoders is 1 to " + MOST_ENCODERS + ", not " + count);
        }
        return switch (kind) {
            case VIRTUAL -> VirtualEncoder.several(count);
        };
    }

    private List<Certificate> anchors() throws IOException {
        var anchors = new ArrayList<Certificate>();
        for (Path file : trust) {
            TrustFile content = TrustFile.read(file);
            content.warnings().forEach(warning -> output.note("Warning: " + file + ": " + warning));
            // Were it let through, the agent would fall back on the service's anchors unasked.
            if (content.certificates().stream().noneMatch(Certificate::isCsca)) {
                throw new IllegalArgumentException(file + ": it holds no CSCA certificate");
            }
            anchors.addAll(content.certificates());
        }
        return anchors;
    }
}
