package org.chancery.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.chancery.testkit.Command.Result;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs {@code chancery} in this process. */
public final class Cli {
    private Cli() {}

    public static Result run(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Chancery.run(new PrintWriter(out, true), new PrintWriter(err, true), words);
        return new Result(status, out.toString(), err.toString());
    }

    public static JsonNode json(Result result) {
        return JsonMapper.shared().readTree(result.out());
    }
}
