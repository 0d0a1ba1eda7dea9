package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.service.database.Database;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Ports;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A secret that is put in the wrong place is not repeated. */
class SecretsTest {
    private static final String CANARY = "c4nary-s3cret";
    private static final String SECRET_NAME =
            "(?i).*(password|passphrase|secret|token|recoveryCode|secondFactor)|pins?";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "login ada --password %s",
                "login ada --password=%s",
                "login ada --password-file %s",
                "warnings --token %s",
                "warnings --token-file %s",
                "warnings --server http://ada:%s@127.0.0.1:1 --token-file pom.xml",
                "warnings --server http://ada:%s^@127.0.0.1:1 --token-file pom.xml"
            })
    void aSecretOnTheCommandLineIsRefusedWithoutBeingRepeated(String line) {
        Result result = Cli.run((Object[]) line.replace("%s", CANARY).split(" ", -1));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out() + result.err()).startsWith("chancery: ").doesNotContain(CANARY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ada:%s@127.0.0.1:1/db",
                "127.0.0.1:1/db?password=%s",
                "127.0.0.1:1/db?password=%s%",
                "127.0.0.1:port/db?sslpassword=%s"
            })
    void aPasswordInTheDatabasesUrlIsInNoErrorOrItsCauses(String place) throws IOException {
        String url = "jdbc:postgresql://" + place.replace("%s", CANARY).replace(":1/", ":" + Ports.free() + "/");
        Throwable failure = catchThrowable(
                () -> Database.configured(Map.of("CHANCERY_DATABASE_URL", url, "CHANCERY_DATABASE_USER", "ada"))
                        .orElseThrow()
                        .open());
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));

        assertThat(trace.toString()).doesNotContain(CANARY);
    }

    @Test
    void aPasswordInPlaceOfItsFilesNameIsNotRepeated() {
        Map<String, String> environment = Map.of(
                "CHANCERY_DATABASE_URL",
                "jdbc:postgresql://127.0.0.1/db",
                "CHANCERY_DATABASE_USER",
                "ada",
                "CHANCERY_DATABASE_PASSWORD_FILE",
                CANARY);

        assertThatThrownBy(() -> Database.configured(environment))
                .hasMessage("The file that CHANCERY_DATABASE_PASSWORD_FILE names does not exist")
                .hasNoCause();
    }

    @Test
    void noRecordThatHoldsASecretPrintsItsComponents() {
        List<Class<?>> holders = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages(
                                "org.chancery.client",
                                "org.chancery.service",
                                "org.chancery.agent",
                                "org.chancery.cli.serve")
                        .stream()
                        .filter(JavaClass::isRecord)
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type ->
                                Arrays.stream(type.getRecordComponents()).anyMatch(SecretsTest::isSecret))
                        .toList();

        assertThat(holders)
                .contains(Database.class)
                .filteredOn(SecretsTest::printsItsComponents)
                .isEmpty();
    }

    private static boolean isSecret(RecordComponent component) {
        return component.getName().matches(SECRET_NAME)
                && List.of(String.class, Map.class).contains(component.getType());
    }

    /** The compiler makes a record's own method final. */
    private static boolean printsItsComponents(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("toString"))
                .map(Method::getModifiers)
                .anyMatch(Modifier::isFinal);
    }
}
