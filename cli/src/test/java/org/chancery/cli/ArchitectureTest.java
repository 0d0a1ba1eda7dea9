package org.chancery.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.keys.SigningKey;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("testkit"))
            .importPackages("org.chancery");

    private static final Map<String, Set<String>> MODULES = Map.of(
            "keys",
            Set.of(),
            "icao",
            Set.of("keys"),
            "intake",
            Set.of("icao", "keys"),
            "seal",
            Set.of(),
            "tls",
            Set.of(),
            "client",
            Set.of("tls"),
            "service",
            Set.of("tls", "seal", "keys", "icao", "intake"),
            "agent",
            Set.of("icao", "keys", "client"),
            "bench",
            Set.of("keys", "icao", "intake", "client", "service", "agent"),
            "cli",
            Set.of("tls", "seal", "keys", "icao", "intake", "client", "service", "agent", "bench"));

    // A feature uses only those in the groups before its own.
    private static final List<Set<String>> FEATURES = List.of(
            Set.of("api", "postgres"),
            Set.of("database"),
            Set.of("audit"),
            Set.of("installation"),
            Set.of("highwater"),
            Set.of("transport"),
            Set.of("vault", "access"),
            Set.of("approval", "checkpoint", "oidc", "load"),
            Set.of("exchange", "governance", "plan"),
            Set.of("csca", "signer", "store"),
            Set.of("pkd"),
            Set.of("document"),
            Set.of("batch", "signserver"),
            Set.of("encoding", "sealing"),
            Set.of("report", "webhook", "restoration", "backup"),
            Set.of("setup", "monitoring", "logging", "doctor"),
            Set.of("console"),
            Set.of(""));

    @Test
    void aModuleUsesOnlyWhatTheLayoutAllows() {
        assertThat(arrows("org.chancery"))
                .isNotEmpty()
                .allMatch(arrow -> MODULES.get(arrow.from()).contains(arrow.to()));
    }

    @Test
    void aFeatureUsesOnlyThoseToItsLeftAndTheThreeRolesNeverEachOther() {
        assertThat(arrows("org.chancery.service"))
                .isNotEmpty()
                .allMatch(arrow -> rank(arrow.to()) < rank(arrow.from()))
                .doesNotContain(new Arrow("pkd", "csca"), new Arrow("pkd", "signer"));
    }

    @Test
    void onlyTheServiceKnowsSpringOrADatabase() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.chancery.service..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(ALL);
        // The benchmarks fill and check the database behind the service's back.
        noClasses()
                .that()
                .resideOutsideOfPackages("org.chancery.service..", "org.chancery.bench..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..")
                .check(ALL);
    }

    @Test
    void theNativeBindingIsInvisibleOutsideTheKeysLibrary() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.chancery.keys..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.chancery.keys.internal..", "java.lang.foreign..")
                .check(ALL);
    }

    @Test
    void routesAreUsedByNothing() {
        classes()
                .that()
                .resideInAPackage("org.chancery.service.*.web")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("org.chancery.service.*.web")
                .check(ALL);
    }

    @Test
    void theServiceCallsOnlyWhomAnAdministratorNamed() {
        Stream<String> callers = ALL.stream()
                .filter(type -> type.getPackageName().matches("org\\.chancery\\.(service|icao|intake|keys|seal).*"))
                .flatMap(type -> type.getCodeUnitCallsFromSelf().stream())
                .filter(
                        call -> call.getTarget()
                                .getFullName()
                                .matches(
                                        "java\\.net\\.(http\\.HttpClient\\.send|URL\\.open|Socket\\.|HttpURLConnection\\.).*|.*\\.(SocketChannel\\.open|LDAPConnection\\.|HTTPRequest\\.send|RestClient\\.).*"))
                .map(call -> call.getOriginOwner().getName().replaceAll(".*\\.|\\$.*", ""));

        // Programs opens only an archive on the class path.
        assertThat(callers).containsOnly("Dispatch", "CrlFetching", "Session", "IdentityProvider", "Programs");
    }

    @Test
    void thereIsOneWayToSign() {
        Stream<String> callers = ALL.get(SigningKey.class).getAccessesToSelf().stream()
                .filter(access -> access.getName().equals("sign"))
                .map(JavaAccess::getOriginOwner)
                .map(JavaClass::getName)
                .filter(name -> !name.startsWith("org.chancery.keys.internal."));

        // The others measure or try a token, with keys of their own that sign nothing else.
        assertThat(callers)
                .containsOnly(
                        "org.chancery.icao.signing.Checked",
                        "org.chancery.bench.pipeline.RawSigning",
                        "org.chancery.bench.algorithms.SigningRig",
                        "org.chancery.keys.SigningRate",
                        "org.chancery.keys.Trial");
    }

    @Test
    void theServiceTakesTheCalendarFromItsClock() {
        Stream<String> readers = ALL.stream()
                .filter(type -> type.getPackageName().matches("org\\.chancery\\.(service|icao|intake).*"))
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .filter(call -> call.getName().matches("now|currentTimeMillis"))
                .filter(call -> call.getTargetOwner().getPackageName().startsWith("java."))
                .filter(call -> call.getTarget().getRawParameterTypes().stream()
                        .noneMatch(type -> type.isEquivalentTo(Clock.class)))
                .map(call -> call.getOriginOwner().getSimpleName());

        // It only orders things.
        assertThat(readers).containsOnly("Ids");
    }

    private record Arrow(String from, String to) {}

    private static Set<Arrow> arrows(String root) {
        return ALL.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getOriginClass().getName().startsWith(root)
                        && use.getTargetClass().getName().startsWith(root))
                .map(use -> new Arrow(part(use.getOriginClass(), root), part(use.getTargetClass(), root)))
                .filter(arrow -> !arrow.from().equals(arrow.to()))
                .collect(Collectors.toSet());
    }

    private static String part(JavaClass type, String root) {
        return type.getPackageName()
                .substring(root.length())
                .replaceFirst("^\\.", "")
                .replaceFirst("\\..*", "");
    }

    private static int rank(String feature) {
        return IntStream.range(0, FEATURES.size())
                .filter(index -> FEATURES.get(index).contains(feature))
                .findFirst()
                .orElseThrow();
    }
}
