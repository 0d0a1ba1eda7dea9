package org.chancery.cli.terminal;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.chancery.cli.progress.Progress;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A command's {@code --json} option and its two streams: results to standard output, all else to standard error. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class Output {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON value and nothing else.")
    private boolean json;

    /** Prints the value as JSON if that was asked for, and otherwise lets {@code forPeople} print. */
    public void result(Object value, Runnable forPeople) {
        Progress.end();
        if (json) {
            out().println(toJson(value));
        } else {
            forPeople.run();
        }
    }

    /** As {@link #result}, for a value that is too long to hold and is written while it is made. */
    public void streamed(Consumer<JsonGenerator> asJson, Runnable forPeople) {
        if (!json) {
            forPeople.run();
            return;
        }
        JsonMapper mapper = JsonMapper.builder()
                .enable(SerializationFeature.INDENT_OUTPUT)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build();
        try (JsonGenerator generator = mapper.createGenerator(out())) {
            asJson.accept(generator);
        }
        out().println();
    }

    public void line(String text) {
        out().println(printable(text));
    }

    /** A line of a result that is printed as it is made. */
    public void unlessJson(String text) {
        if (!json) {
            line(text);
        }
    }

    /** Rows of equal length, in aligned columns. */
    public void table(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.getFirst().size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            var text = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column).replace('\n', ' ');
                text.append(cell).repeat(' ', widths[column] - cell.length() + 2);
            }
            line(text.toString().stripTrailing());
        }
    }

    /** A warning, or word of what has happened. */
    public void note(String text) {
        command.commandLine().getErr().println(printable(text));
    }

    public static String toJson(Object value) {
        return JsonMapper.builder()
                .enable(SerializationFeature.INDENT_OUTPUT)
                .build()
                .writeValueAsString(value);
    }

    /** Text from a file or a server must not steer the terminal. */
    static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll("\uFFFD");
    }

    private PrintWriter out() {
        return command.commandLine().getOut();
    }
}
