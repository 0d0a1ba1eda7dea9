package org.chancery.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Makes the parser for one command line. Working out every command's options takes picocli longer than most commands
 * run, so those that the line does not name get only what a list of commands shows.
 */
final class Parser {
    private Parser() {}

    static CommandLine of(List<String> words) {
        Command root = annotation(Chancery.class);
        CommandSpec spec = outline(root)
                .version(root.version())
                .mixinStandardHelpOptions(root.mixinStandardHelpOptions())
                .scopeType(root.scope());
        return withSubcommands(spec, root, words);
    }

    private static CommandLine withSubcommands(CommandSpec spec, Command group, List<String> words) {
        var parser = new CommandLine(spec);
        for (Class<?> type : group.subcommands()) {
            Command command = annotation(type);
            if (!words.isEmpty() && words.getFirst().equals(command.name()) && !command.helpCommand()) {
                return parser.addSubcommand(whole(type, words));
            }
        }
        for (Class<?> type : group.subcommands()) {
            Command command = annotation(type);
            boolean needed = command.helpCommand() || words.contains(command.name());
            parser.addSubcommand(needed ? whole(type, words) : new CommandLine(outline(command)));
        }
        return parser;
    }

    private static CommandLine whole(Class<?> type, List<String> words) {
        Command command = annotation(type);
        boolean onlyAGroup = type.getDeclaredMethods().length == 0 && command.subcommands().length > 0;
        if (!onlyAGroup) {
            return new CommandLine(type);
        }
        return withSubcommands(
                outline(command), command, words.subList(words.indexOf(command.name()) + 1, words.size()));
    }

    private static CommandSpec outline(Command command) {
        CommandSpec spec = CommandSpec.create().name(command.name());
        spec.usageMessage().description(command.description());
        return spec;
    }

    private static Command annotation(Class<?> type) {
        return type.getAnnotation(Command.class);
    }
}
