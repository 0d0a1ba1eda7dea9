package org.chancery.testkit;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A private CA for TLS, whose keys and certificates OpenSSL makes. */
public final class TlsAuthority {
    public static final List<String> P256 = List.of("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256");

    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("yyyyMMddHHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path folder;
    private final Holder own;

    /** Two PEM files. */
    public record Holder(Path certificate, Path key) {}

    public TlsAuthority(Path folder) {
        this.folder = folder;
        own = make("authority", P256, List.of("-days", "3650"));
    }

    public Path certificate() {
        return own.certificate();
    }

    /** For 127.0.0.1 alone. */
    public Holder server(String name) {
        return issue(name, P256, "-addext", "subjectAltName=IP:127.0.0.1");
    }

    public Holder client(String name) {
        return issue(name, P256, "-addext", "extendedKeyUsage=clientAuth");
    }

    /** The key and the rest are given as options of {@code openssl req}. Unless they say otherwise, it holds for 90 days. */
    public Holder issue(String name, List<String> key, String... options) {
        var all = new ArrayList<Object>(List.of("-CA", own.certificate(), "-CAkey", own.key()));
        all.addAll(List.of("-days", "90", "-addext", "basicConstraints=CA:FALSE"));
        all.addAll(List.of(options));
        return make(name, key, all);
    }

    private Holder make(String name, List<String> key, List<?> options) {
        var holder = new Holder(folder.resolve(name + ".pem"), folder.resolve(name + ".key"));
        var words = new ArrayList<Object>(List.of("req", "-x509", "-noenc", "-subj", "/CN=" + name));
        words.addAll(List.of("-out", holder.certificate(), "-keyout", holder.key()));
        // The calendar of a service under test lags behind.
        words.addAll(List.of("-not_before", MOMENT.format(Instant.now().minus(Duration.ofDays(1)))));
        words.addAll(key);
        words.addAll(options);
        OpenSsl.run(words.toArray()).succeeded();
        return holder;
    }
}
