package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Directories;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pkd directory} commands. */
@Command(name = "directory", description = "Publish to LDAP directories, in the ICAO PKD's layout.")
final class DirectoryCommand {
    @Command(description = "Add a directory, or replace all its settings.")
    void set(
            @Parameters(paramLabel = "NAME", description = "What it is called here.") String name,
            @Option(
                            names = "--url",
                            required = true,
                            paramLabel = "URL",
                            description = "ldaps://HOST, or ldap://HOST with StartTLS.")
                    String url,
            @Option(names = "--bind-dn", required = true, paramLabel = "DN", description = "As whom the PKD writes.")
                    String bindDn,
            @Option(
                            names = "--bind-password-file",
                            paramLabel = "FILE",
                            description = "Its password; without this it is asked for.")
                    @Nullable
                    Path passwordFile,
            @Option(
                            names = "--base",
                            paramLabel = "DN",
                            description = "The entry above dc=data (default: " + PkdLayout.DOWNLOAD + ").")
                    @Nullable
                    String base,
            @Option(
                            names = "--tls-trust",
                            paramLabel = "FILE",
                            description = "The certificate that the server's must chain to.")
                    @Nullable
                    Path trust,
            @Mixin ListOptions.ForEdition edition,
            @Mixin ListOptions.ForReach reach,
            @Mixin Remote remote)
            throws IOException {
        String password = passwordFile == null
                ? Secrets.ask("The directory's password", "--bind-password-file")
                : Secrets.read(passwordFile);
        var settings = new Directories.Settings(
                name,
                url,
                bindDn,
                password,
                base,
                trust == null ? null : Files.readAllBytes(trust),
                edition.edition,
                reach.reach());
        remote.done(
                remote.client().pkd().directories().put(settings),
                "Publishing to " + url + ". Follow it with: chancery pkd directory list");
    }

    @Command(description = "Show the directories, and which are behind.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().pkd().directories().list(),
                "Name|URL|Edition|Reach|State|Waiting|Refused|Last delivery|Next try|Error",
                one -> Stream.of(
                        one.name(),
                        one.url(),
                        one.edition(),
                        one.reach(),
                        one.behind() ? "behind" : "current",
                        one.waiting(),
                        one.refused(),
                        one.deliveredAt(),
                        one.retryAt(),
                        one.error()));
    }

    @Command(description = "Try again at once, and send every entry anew.")
    void resend(@Parameters(paramLabel = "NAME", description = "The directory.") String name, @Mixin Remote remote) {
        remote.done(remote.client().pkd().directories().resend(name), "Everything will be sent to " + name + " again.");
    }

    @Command(description = "Stop publishing to a directory. What it holds stays there.")
    void remove(@Parameters(paramLabel = "NAME", description = "The directory.") String name, @Mixin Remote remote) {
        remote.client().pkd().directories().remove(name);
        remote.done(Map.of(), "Removed " + name + ".");
    }
}
