package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import tools.jackson.databind.json.JsonMapper;

/** The Dockerfile's stages, as far as they decide how a container starts. No RUN line is run. */
final class Dockerfile {
    private Dockerfile() {}

    /** Each instruction of the stage, on one line. */
    static List<String> stage(String name) throws IOException {
        String text = Files.readString(Checkout.root().resolve("Dockerfile")).replace("\\\n", " ");
        List<String> lines = text.lines()
                .dropWhile(line -> !line.matches("FROM \\S+ AS " + name))
                .skip(1)
                .takeWhile(line -> !line.startsWith("FROM "))
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        assertThat(lines).as("the stage %s", name).isNotEmpty();
        return lines;
    }

    /** This machine's programs stand in for the base image, and for the packages that the stage installs. */
    static Container container(String name) throws IOException {
        var container = new Container();
        if (name.equals("directory")) {
            withOpenLdap(container);
        }
        for (String line : stage(name)) {
            String rest = line.substring(line.indexOf(' ') + 1);
            switch (line.substring(0, line.indexOf(' '))) {
                case "ENV" -> setVariables(container, rest);
                case "COPY" -> copy(container, List.of(rest.split(" ", -1)));
                case "USER" -> container.user(rest);
                case "WORKDIR" -> container.in(rest);
                case "ENTRYPOINT" ->
                    container.entryPoint(Tools.texts(JsonMapper.shared().readTree(rest)));
                case "CMD" ->
                    container.arguments(Tools.texts(JsonMapper.shared().readTree(rest)));
                case "RUN", "EXPOSE" -> {}
                default -> throw new AssertionError("These tests do not know the instruction " + line);
            }
        }
        return container;
    }

    private static void setVariables(Container container, String pairs) {
        for (String pair : pairs.split(" ", -1)) {
            String[] parts = pair.split("=", 2);
            container.set(parts[0], parts[1].replace("$PATH", container.path()));
        }
    }

    private static void copy(Container container, List<String> words) {
        String target = words.getLast();
        switch (words.getFirst()) {
            case "--from=build" -> container.mount(Archive.shared().home, target, false);
            case "--from=kryoptic" -> {
                // Where hsm-config/provision looks. The image itself has SoftHSMv2 from a package.
                Path kryoptic = module("kryoptic").getParent();
                container.mount(kryoptic, target + "/" + kryoptic.getFileName(), false);
                container.mount(module("softhsm"), target + "/softhsm/libsofthsm2.so", false);
            }
            default -> container.mount(Checkout.root().resolve(words.getFirst()), target, false);
        }
    }

    static Path module(String token) {
        return Tools.printedBy("source hsm-config/modules.sh && " + token + "_module");
    }

    private static void withOpenLdap(Container container) throws IOException {
        Path root = Tools.printedBy("ldap/openldap");
        container.set("PATH", "%s/usr/sbin:%s/usr/bin:%s".formatted(root, root, container.path()));
        try (Stream<Path> libraries =
                Files.find(root, 3, (path, _) -> path.toString().endsWith("-linux-gnu"))) {
            container.set("LD_LIBRARY_PATH", libraries.map(Path::toString).collect(Collectors.joining(":")));
        }
    }

    /** PostgreSQL 18, behind an entry point that does what the official image documents for its own. */
    static Container postgres() {
        String entryPoint = """
                set -eu
                export PGDATA=/var/lib/postgresql/18/docker PGUSER=$POSTGRES_USER
                if [ ! -s "$PGDATA/PG_VERSION" ]; then
                    initdb --username "$PGUSER" --pwfile "$POSTGRES_PASSWORD_FILE" --encoding UTF8 --no-sync \\
                        --auth-local trust --auth-host scram-sha-256
                    pg_ctl start --options "-c listen_addresses=''"
                    createdb "$POSTGRES_DB"
                    for script in /docker-entrypoint-initdb.d/*.sql; do
                        psql --set ON_ERROR_STOP=1 --dbname "$POSTGRES_DB" --file "$script"
                    done
                    pg_ctl stop
                fi
                exec "$@"
                """;
        var container = new Container();
        return container
                .set("PATH", Tools.path("postgres").getParent() + ":" + container.path())
                .entryPoint(List.of("sh", "-c", entryPoint, "-"));
    }
}
