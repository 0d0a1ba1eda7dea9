package org.chancery.service.postgres;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Another process, which starts the database in a folder, commits a row, and waits to be killed. */
final class Owner implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    Owner(Path folder) throws IOException {
        this(List.of(), System.getProperty("java.class.path"), folder);
    }

    Owner(List<String> prefix, String classPath, Path folder) throws IOException {
        List<String> words = new ArrayList<>(prefix);
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-Dslf4j.internal.verbosity=ERROR",
                "-cp",
                classPath,
                Owner.class.getName(),
                folder.toString()));
        var builder = new ProcessBuilder(words).directory(Path.of("/").toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "xx_XX.ISO-8859-1");
        builder.environment().put("PGDATA", "/nowhere");
        process = builder.start();
        output = process.inputReader();
    }

    public static void main(String[] arguments) throws IOException, SQLException {
        try (var postgres = EmbeddedPostgres.start(Path.of(arguments[0]))) {
            Sql.run(postgres, "CREATE TABLE acknowledged AS SELECT 'kept'");
            System.out.println("committed");
            while (System.in.read() >= 0) {
                System.out.println(Sql.run(postgres, "TABLE acknowledged"));
            }
        }
    }

    void awaitCommit() throws IOException {
        String line = output.readLine();
        if (!"committed".equals(line)) {
            throw new AssertionError(line + "\n" + output.readAllAsString());
        }
    }

    /** The row, as the owner reads it now. */
    String row() throws IOException {
        process.getOutputStream().write('?');
        process.getOutputStream().flush();
        return output.readLine();
    }

    List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }
}
