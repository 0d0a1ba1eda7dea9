package org.chancery.service;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.database.Database;
import org.chancery.service.highwater.MarkFolder;
import org.chancery.service.oidc.OidcSettings;
import org.chancery.service.transport.Transport;

/**
 * How to run the service.
 *
 * @param data where the embedded database lives, unless another is given
 * @param highWater where the mark is kept that shows a restored database
 * @param vaults the folder of {@code NAME.vault} files
 * @param address port 0 takes any free one
 * @param absentVaults those that need not open at start, such as a dead HSM
 * @param clock the calendar, in UTC
 * @param watched the folder whose files the PKD imports
 * @param bootstrapSecretFile holds the secret that sets a new installation up, instead of one that each start draws
 */
public record Settings(
        Path data,
        MarkFolder highWater,
        Path vaults,
        InetSocketAddress address,
        Optional<Database> database,
        Set<String> absentVaults,
        Clock clock,
        Optional<Path> watched,
        Optional<OidcSettings> oidc,
        Optional<Path> bootstrapSecretFile,
        Transport transport) {

    /** On loopback, with the embedded database, and the vault files in the data folder's {@code vaults}. */
    public static Settings local(Path data, int port) {
        var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        return new Settings(
                data,
                MarkFolder.beside(data),
                data.resolve("vaults"),
                address,
                Optional.empty(),
                Set.of(),
                Clock.tickMillis(ZoneOffset.UTC),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Transport.PLAIN);
    }

    public Settings withVaults(Path folder) {
        return new Settings(
                data,
                highWater,
                folder,
                address,
                database,
                absentVaults,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings withHighWater(Path folder) {
        return new Settings(
                data,
                new MarkFolder(folder.toAbsolutePath()),
                vaults,
                address,
                database,
                absentVaults,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings withAddress(InetAddress host) {
        return new Settings(
                data,
                highWater,
                vaults,
                new InetSocketAddress(host, address.getPort()),
                database,
                absentVaults,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings withDatabase(Optional<Database> external) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                external,
                absentVaults,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings withClock(Clock calendar) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                database,
                absentVaults,
                calendar,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings without(Set<String> vaultNames) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                database,
                vaultNames,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings watching(Optional<Path> folder) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                database,
                absentVaults,
                clock,
                folder,
                oidc,
                bootstrapSecretFile,
                transport);
    }

    public Settings withOidc(Optional<OidcSettings> provider) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                database,
                absentVaults,
                clock,
                watched,
                provider,
                bootstrapSecretFile,
                transport);
    }

    public Settings withBootstrapSecret(Optional<Path> file) {
        return new Settings(
                data, highWater, vaults, address, database, absentVaults, clock, watched, oidc, file, transport);
    }

    public Settings withTransport(Transport protection) {
        return new Settings(
                data,
                highWater,
                vaults,
                address,
                database,
                absentVaults,
                clock,
                watched,
                oidc,
                bootstrapSecretFile,
                protection);
    }
}
