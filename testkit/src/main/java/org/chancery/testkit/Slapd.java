package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real OpenLDAP server on loopback, with the PKD's schema and an empty tree. It is installed if need be, and never skipped. */
public final class Slapd implements AutoCloseable {
    private static final String SUFFIX = "dc=pkd,dc=icao,dc=int";
    public static final String ADMINISTRATOR = "cn=publisher," + SUFFIX;
    public static final String PASSWORD = "a test directory's password";

    private static final Path ROOT = Path.of(Command.of(Checkout.root().resolve("ldap/openldap"))
            .run()
            .succeeded()
            .strip());
    private static final int POLLS = 1200;

    private final Path folder;
    private final int port;
    private @Nullable Process process;

    /** Starts it. For StartTLS it has a self-signed {@link #certificate}. */
    public Slapd(Path folder) {
        this.folder = folder;
        try {
            port = Ports.free();
            configure();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        start();
    }

    public String url() {
        return "ldap://127.0.0.1:" + port;
    }

    public Path certificate() {
        return folder.resolve("server.pem");
    }

    public void start() {
        var builder = new ProcessBuilder(ROOT + "/usr/sbin/slapd", "-d", "0", "-h", url(), "-F", folder + "/config");
        builder.environment().put("LD_LIBRARY_PATH", libraries());
        Path log = folder.resolve("slapd.log");
        try {
            Process started = builder.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            process = started;
            for (int poll = 0; !listens(); poll++) {
                if (!started.isAlive() || poll == POLLS) {
                    close();
                    throw new AssertionError("slapd did not start: " + Files.readString(log));
                }
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads a file with ldapadd. */
    public Command.Result add(Path ldif) {
        return tool("usr/bin/ldapadd", "-x", "-H", url(), "-D", ADMINISTRATOR, "-w", PASSWORD, "-f", ldif);
    }

    /** What ldapsearch finds without signing in, as LDIF with unfolded lines. */
    public String search(String filter, String... attributes) {
        var words =
                new ArrayList<Object>(List.of("-x", "-LLL", "-o", "ldif-wrap=no", "-H", url(), "-b", SUFFIX, filter));
        words.addAll(List.of(attributes));
        return tool("usr/bin/ldapsearch", words.toArray()).succeeded();
    }

    /** Stops it. It can be started again, with what it held. */
    @Override
    public void close() {
        if (process != null) {
            process.destroy();
            process.onExit().join();
            process = null;
        }
    }

    private void configure() throws IOException {
        Files.createDirectories(folder.resolve("config"));
        Files.createDirectories(folder.resolve("data"));
        Path key = folder.resolve("server.key");
        OpenSsl.run(
                        "req",
                        "-x509",
                        "-newkey",
                        "EC",
                        "-pkeyopt",
                        "ec_paramgen_curve:P-256",
                        "-noenc",
                        "-subj",
                        "/CN=Directory",
                        "-addext",
                        "subjectAltName=IP:127.0.0.1",
                        "-keyout",
                        key,
                        "-out",
                        certificate())
                .succeeded();
        var schemas = new StringBuilder();
        for (String name : List.of("core", "cosine", "inetorgperson")) {
            schemas.append(Files.readString(ROOT.resolve("etc/ldap/schema/" + name + ".ldif")))
                    .append('\n');
        }
        load(0, """
                dn: cn=config
                objectClass: olcGlobal
                cn: config
                olcTLSCertificateFile: %s
                olcTLSCertificateKeyFile: %s

                dn: cn=module,cn=config
                objectClass: olcModuleList
                cn: module
                olcModulePath: %s/usr/lib/ldap
                olcModuleLoad: back_mdb.so

                dn: cn=schema,cn=config
                objectClass: olcSchemaConfig
                cn: schema

                %s
                %s
                dn: olcDatabase=mdb,cn=config
                objectClass: olcMdbConfig
                olcDatabase: mdb
                olcDbDirectory: %s/data
                olcDbMaxSize: 268435456
                olcDbNoSync: TRUE
                olcSizeLimit: unlimited
                olcSuffix: %s
                olcRootDN: %s
                olcRootPW: %s
                """.formatted(
                        certificate(),
                        key,
                        ROOT,
                        schemas,
                        Files.readString(Checkout.root().resolve("ldap/pkd.ldif")),
                        folder,
                        SUFFIX,
                        ADMINISTRATOR,
                        PASSWORD));
        load(1, """
                dn: %1$s
                objectClass: domain
                dc: pkd

                dn: dc=download,%1$s
                objectClass: domain
                dc: download

                dn: dc=upload,%1$s
                objectClass: domain
                dc: upload
                """.formatted(SUFFIX));
    }

    private void load(int database, String ldif) throws IOException {
        Path file = Files.writeString(folder.resolve("database-" + database + ".ldif"), ldif);
        tool("usr/sbin/slapd", "-T", "add", "-n", database, "-F", folder.resolve("config"), "-l", file)
                .succeeded();
    }

    private boolean listens() {
        try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    private static Command.Result tool(String program, Object... words) {
        Object[] all = Stream.concat(Stream.of(ROOT.resolve(program)), Arrays.stream(words))
                .toArray();
        return Command.of(all)
                .with("LD_LIBRARY_PATH", libraries())
                .with("LDAPNOINIT", "1")
                .run();
    }

    private static String libraries() {
        try (Stream<Path> folders =
                Files.find(ROOT, 3, (path, _) -> path.toString().endsWith("-linux-gnu"))) {
            return folders.map(Path::toString).collect(Collectors.joining(":"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
