package org.chancery.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

class FromEnvironmentTest {
    @Test
    void anOptionOutranksItsVariableAndAnEmptyVariableIsUnset() {
        CommandSpec serve = parsed(
                Map.of(
                        "CHANCERY_DATA", "/srv/${odd} name",
                        "CHANCERY_PORT", "1",
                        "CHANCERY_VAULTS", "",
                        "CHANCERY_WITHOUT_VAULT", "old,older",
                        "CHANCERY_BEHIND_TLS_PROXY", "TRUE"),
                "--port",
                "2");

        assertThat(serve.findOption("--data").<Path>getValue()).isEqualTo(Path.of("/srv/${odd} name"));
        assertThat(serve.findOption("--port").<Integer>getValue()).isEqualTo(2);
        assertThat(serve.findOption("--vaults").<Path>getValue()).isNull();
        assertThat(serve.findOption("--without-vault").<Set<String>>getValue()).containsOnly("old", "older");
        assertThat(serve.findOption("--behind-tls-proxy").<Boolean>getValue()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "CHANCERY_PORT,eighty,a number",
        "CHANCERY_PORT,tcp://192.0.2.1:8303,enableServiceLinks",
        "CHANCERY_ADDRESS,[::x],an IP address",
        "CHANCERY_BEHIND_TLS_PROXY,yes,true or false"
    })
    void aWrongValueIsBlamedOnItsVariable(String name, String value, String words) {
        assertThatThrownBy(() -> parsed(Map.of(name, value)))
                .isInstanceOf(ParameterException.class)
                .hasMessageStartingWith(name)
                .hasMessageContaining(words);
    }

    private static CommandSpec parsed(Map<String, String> environment, String... arguments) {
        var serve = new CommandLine(ServeCommand.class)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setDefaultValueProvider(new FromEnvironment(environment));
        serve.parseArgs(arguments);
        return serve.getCommandSpec();
    }
}
