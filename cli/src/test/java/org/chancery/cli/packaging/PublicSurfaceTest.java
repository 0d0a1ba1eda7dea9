package org.chancery.cli.packaging;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The promise of docs/libraries.md, which also says how to write the lists anew. */
class PublicSurfaceTest {
    private static final Path LIB = Checkout.root().resolve("lib");
    private static final Map<String, PublicSurface> SURFACES =
            libraries().stream().collect(toMap(library -> library, library -> new PublicSurface(LIB.resolve(library))));

    static List<String> libraries() {
        try (Stream<Path> folders = Files.list(LIB)) {
            return folders.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                    .map(folder -> folder.getFileName().toString())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void whatWasPromisedIsStillThereAndNothingElseIsPublic(String library) throws IOException {
        Path list = LIB.resolve(library).resolve("public-api.txt");
        List<String> found = SURFACES.get(library).promised();
        if (System.getProperty("surface.write") != null) {
            Files.write(list, found);
        }
        List<String> promised = Files.readAllLines(list);

        assertThat(without(promised, found))
                .as("promised in %s, and gone or changed", list)
                .isEmpty();
        assertThat(without(found, promised))
                .as("public, and not in %s: hide it, or promise it for good with -Dsurface.write", list)
                .isEmpty();
    }

    @Test
    void onlyTwoMembersLeadIntoAnInternalPackage() {
        assertThat(SURFACES.values().stream().flatMap(PublicSurface::unpromised))
                .map(line -> line.replaceFirst(" -> .*", ""))
                .containsExactlyInAnyOrder(
                        "keys.Algorithm: scheme()",
                        "keys.Algorithms: verifiedOnly()",
                        "icao.trust.Anchors: of(icao.internal.anchoring.TrustState)");
    }

    @Test
    void theManualNamesEveryPublicPackageAndNoOther() throws IOException {
        List<String> named = Files.readAllLines(Checkout.root().resolve("docs/libraries.md")).stream()
                .filter(line -> line.matches("\\| (`chancery-\\w+` )?\\| `.*"))
                .flatMap(row -> Pattern.compile("`([a-z0-9.]+)`").matcher(row).results())
                .map(match -> match.group(1))
                .toList();

        assertThat(SURFACES.values().stream().flatMap(PublicSurface::packages))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(named);
    }

    private static List<String> without(List<String> lines, List<String> others) {
        Set<String> known = Set.copyOf(others);
        return lines.stream().filter(line -> !known.contains(line)).toList();
    }
}
