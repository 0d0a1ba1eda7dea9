package org.chancery.cli.remote;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** What each command that calls the service has: the connection, and the ways to print an answer. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class Remote {
    @Mixin
    private Connection connection;

    @Mixin
    private Output output;

    public ChanceryClient client() {
        return connection.client();
    }

    public Output output() {
        return output;
    }

    Connection connection() {
        return connection;
    }

    /** A table with a heading, or the items as a JSON array. A null cell is shown as a dash. */
    public <T> void list(List<T> items, String heading, Function<T, Stream<@Nullable Object>> cells) {
        output.result(items, () -> {
            var rows = new ArrayList<List<String>>();
            rows.add(List.of(heading.split("\\|", -1)));
            items.forEach(item -> rows.add(cells.apply(item).map(Remote::text).toList()));
            output.table(rows);
        });
    }

    /** Prints only what a script would pass on, such as an id. The words for people go to standard error. */
    public void made(Object answer, Object handle, String explanation) {
        output.result(answer, () -> {
            output.note(explanation);
            output.line(handle.toString());
        });
    }

    public void done(Object answer, String words) {
        output.result(answer, () -> output.line(words));
    }

    public void requested(Ceremony ceremony) {
        String impact =
                ImpactText.of(ceremony, client()).map(text -> "\n" + text).orElse("");
        made(
                ceremony,
                ceremony.id(),
                ceremony.summary() + impact + "\nThis waits for approval: chancery ceremony approve " + ceremony.id());
    }

    void awaitsCertificate(Object signer, UUID id, String algorithm, String standing) {
        made(
                signer,
                id,
                "Made an %s key (standing: %s). It needs a certificate: chancery csca certify %s"
                        .formatted(algorithm, standing, id));
    }

    private static String text(@Nullable Object cell) {
        return switch (cell) {
            case null -> "-";
            case List<?> list -> list.stream().map(String::valueOf).collect(Collectors.joining(", "));
            case Instant time -> time.truncatedTo(ChronoUnit.SECONDS).toString();
            default -> cell.toString();
        };
    }
}
