package org.chancery.cli.store;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.remote.RetryKey;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Trust;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code crl-source} commands. */
@Command(name = "crl-source", description = "Keep the URLs from which foreign CRLs are fetched.")
public final class CrlSourceCommand {
    private static final String SOURCE = "The source.";

    @Command(description = "Approve a URL. It is first fetched within five minutes.")
    void add(
            @Parameters(paramLabel = "URL", description = "http or https. A redirect is not followed.") String url,
            @Option(names = "--every-hours", paramLabel = "N", description = "How often to fetch it (default: 12).")
                    @Nullable
                    Integer hours,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Trust.CrlSource source = retry.client(remote).trust().approveCrlSource(url, hours);
        remote.made(
                source,
                source.id(),
                "Approved " + source.url() + ". To try it now: chancery crl-source fetch " + source.id());
    }

    @Command(description = "List the approved URLs.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().trust().crlSources(),
                "Id|URL|Every hours|Last fetched|Problem",
                source -> Stream.of(
                        source.id(), source.url(), source.everyHours(), source.fetchedAt(), source.problem()));
    }

    @Command(description = "Fetch one now.")
    int fetch(@Parameters(paramLabel = "ID", description = SOURCE) UUID id, @Mixin Remote remote) {
        Trust.CrlSource source = remote.client().trust().fetch(id);
        remote.done(
                source,
                source.problem() == null
                        ? "Fetched the CRL " + source.crl() + "."
                        : "No current CRL came: " + source.problem() + ".");
        return source.problem() == null ? Exit.GOOD : Exit.INVALID;
    }

    @Command(description = "Stop fetching one. Its CRLs stay.")
    void remove(@Parameters(paramLabel = "ID", description = SOURCE) UUID id, @Mixin Remote remote) {
        remote.client().trust().removeCrlSource(id);
        remote.done(Map.of("id", id), "Removed.");
    }
}
