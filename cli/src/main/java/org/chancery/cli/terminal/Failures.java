package org.chancery.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.chancery.cli.progress.Progress;
import org.chancery.client.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one message and an exit status. */
public final class Failures {
    private static final Set<Integer> REFUSED_AS_INVALID = Set.of(409, 413, 422);

    private static final Pattern SECRET_OPTION =
            Pattern.compile("(?s)--([a-z-]+-)?(password|passphrase|pin|secret|token|transport-key)(=.*)?");

    private Failures() {}

    public static int wrongUsage(ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        if (problem instanceof UnmatchedArgumentException unknown
                && unknown.getUnmatched().stream().anyMatch(SECRET_OPTION.asMatchPredicate())) {
            // Picocli's message would repeat the secret.
            command.getErr()
                    .println(
                            "chancery: No option takes a secret, since others can read a command line. Give it in a file.");
        } else {
            command.getErr().println("chancery: " + Output.printable(explain(problem)));
            UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        }
        command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return Exit.UNUSABLE;
    }

    public static int failed(Exception problem, CommandLine command, ParseResult parsed) {
        Progress.end();
        command.getErr().println("chancery: " + Output.printable(explain(problem)));
        if (System.getenv("CHANCERY_DEBUG") != null) {
            problem.printStackTrace(command.getErr());
        }
        boolean refused = problem instanceof ProblemException refusal && REFUSED_AS_INVALID.contains(refusal.status());
        return refused || problem instanceof InvalidInput ? Exit.INVALID : Exit.UNUSABLE;
    }

    private static String explain(Exception problem) {
        return switch (problem) {
            case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()));
            case NoSuchFileException e -> e.getFile() + ": no such file or folder";
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            case NotDirectoryException e -> e.getFile() + ": not a folder";
            case FileAlreadyExistsException e -> e.getFile() + ": already exists";
            case ProblemException e
            when e.status() >= 500 ->
                e.getMessage()
                        + e.requestId().map(id -> " (request " + id + ")").orElse("");
            case IOException e when e.getMessage() == null -> "input or output failed: " + e;
            default -> Objects.requireNonNullElse(problem.getMessage(), problem.toString());
        };
    }
}
