package org.chancery.cli.serve;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.api.Variables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** An option that is not given comes from the variable of its name. */
public final class FromEnvironment implements IDefaultValueProvider {
    private static final Set<String> NO_SETTINGS = Set.of("--json", "--help", "--version");

    private final Variables variables;

    public FromEnvironment() {
        this(System.getenv());
    }

    FromEnvironment(Map<String, String> environment) {
        variables = new Variables(environment);
    }

    public static Optional<String> variableOf(OptionSpec option) {
        return Optional.of(option.longestName())
                .filter(name -> !NO_SETTINGS.contains(name))
                .map(name -> "CHANCERY_" + name.substring(2).replace('-', '_').toUpperCase(Locale.ROOT));
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option)) {
            return null;
        }
        return variableOf(option)
                .flatMap(name -> variables.text(name).map(value -> checked(option, name, value)))
                .orElse(null);
    }

    /** Picocli would blame the option, which the user never typed. */
    private String checked(OptionSpec option, String name, String value) {
        if (option.type() == boolean.class && !value.matches("(?i)true|false")) {
            throw refusal(option, name + " must be true or false");
        }
        if (option.type() == int.class && !value.matches("\\d{1,9}")) {
            // Kubernetes sets NAME_PORT to such a URL for each Service.
            String hint = value.startsWith("tcp://") ? ". In Kubernetes, set it or turn enableServiceLinks off" : "";
            throw refusal(option, "%s must be a number, and is '%s'%s".formatted(name, value, hint));
        }
        if (option.type() == InetAddress.class && !isAddress(value)) {
            throw refusal(option, "%s must be an IP address, and is '%s'".formatted(name, value));
        }
        // Picocli reads a dollar sign in a default as the start of a variable.
        return value.replace("${", "$${");
    }

    private static RuntimeException refusal(OptionSpec option, String message) {
        return new ParameterException(option.command().commandLine(), message);
    }

    private static boolean isAddress(String value) {
        try {
            return InetAddress.getAllByName(value).length > 0;
        } catch (UnknownHostException e) {
            return false;
        }
    }
}
