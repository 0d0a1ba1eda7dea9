package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.chancery.service.Contract.Operation;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.batch.Results;
import org.chancery.service.batch.intake.Holder;
import org.chancery.service.batch.intake.IntakeOptions;
import org.chancery.service.batch.intake.ReadyMade;
import org.chancery.service.document.HashedDocument;
import org.chancery.service.report.Reports;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

class ContractTest {
    // Streams have no Java type in a route's signature.
    private static final Map<String, Class<?>> LINES = Map.of(
            "submitHolders", Holder.class,
            "submitDataGroups", ReadyMade.class,
            "submitHashes", HashedDocument.class,
            "fetchReport", Reports.ReportLine.class,
            "streamResults", Results.Result.class);

    private static final Map<String, HandlerMethod> ROUTES = new TreeMap<>();

    @BeforeAll
    static void findRoutes() {
        Office.shared()
                .service
                .part(RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((mapping, handler) -> {
                    if (ConsoleRoutes.isConsole(handler)) {
                        return;
                    }
                    assertThat(mapping.getMethodsCondition().getMethods())
                            .as(handler.toString())
                            .hasSize(1);
                    for (String path : mapping.getPatternValues()) {
                        ROUTES.put(
                                mapping.getMethodsCondition()
                                                .getMethods()
                                                .iterator()
                                                .next() + " " + path,
                                handler);
                    }
                });
    }

    static List<Operation> operations() {
        return Contract.operations();
    }

    @Test
    void theServiceHasExactlyTheRoutesOfTheContract() {
        assertThat(ROUTES.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        operations().stream().map(Operation::toString).toList());
    }

    @ParameterizedTest
    @MethodSource("operations")
    void aRouteTakesAndAnswersWhatTheContractSays(Operation operation) {
        HandlerMethod route = ROUTES.get(operation.toString());
        ResponseStatus status = route.getMethodAnnotation(ResponseStatus.class);
        String code = status == null ? "200" : String.valueOf(status.value().value());

        assertThat(operation.spec().get("responses").propertyNames()).containsExactly(code, "default");
        assertThat(shape(operation, operation.spec().at("/responses/" + code + "/content")))
                .isEqualTo(answer(route));
        assertThat(sent(operation)).isEqualTo(body(route));
        assertThat(parameters(operation)).containsExactlyInAnyOrderElementsOf(parameters(route));
        assertThat(operation.roles()).isEqualTo(roles(route));
    }

    @Test
    void aProblemHasTheShapeOfTheContract() {
        assertThat(Shapes.of(Contract.ROOT.at("/components/schemas/Problem")))
                .isEqualTo(Shapes.of(ResolvableType.forClass(Problem.Body.class)));
    }

    @Test
    void whateverCreatesTakesAnIdempotencyKey() {
        List<String> without = operations().stream()
                .filter(operation -> !operation.spec().at("/responses/200").isObject())
                .filter(operation -> operation.method().equals("POST")
                        && !parameters(operation).contains("header Idempotency-Key"))
                .map(Operation::path)
                .toList();

        // It happens once by its nature, and its caller has no identity to own a key.
        assertThat(without).containsExactly("/api/v1/installation");
    }

    @Test
    void theContractCanBeBrowsedWithNothingFromOutside() {
        Http http = Office.shared().http(null);
        String page = http.get("/api/docs").text();
        List<String> assets = Pattern.compile("(?:src|href)=\"(docs/[^\"]+)\"")
                .matcher(page)
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(page).doesNotContain("//");
        assertThat(assets)
                .hasSize(3)
                .allSatisfy(
                        asset -> assertThat(http.get("/api/" + asset).status()).isEqualTo(200));
        assertThat(http.get("/api/openapi.yaml").body())
                .isEqualTo(read(Checkout.root().resolve("openapi.yaml")));
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A route takes any file as a stream. */
    private static String sent(Operation operation) {
        String shape = shape(operation, operation.spec().at("/requestBody/content"));
        return shape.equals("file") ? "stream" : shape;
    }

    private static String shape(Operation operation, JsonNode content) {
        if (content.has("application/x-ndjson")) {
            Class<?> line = LINES.get(operation.spec().get("operationId").asString());
            assertThat(Shapes.of(content.get("application/x-ndjson").get("schema")))
                    .isEqualTo(Shapes.of(ResolvableType.forClass(line)));
            return "stream";
        }
        if (content.has("application/json")) {
            return Shapes.of(content.get("application/json").get("schema"));
        }
        if (content.has("application/pgp-encrypted")) {
            return "stream";
        }
        return content.isMissingNode() ? "nothing" : "file";
    }

    private static String answer(HandlerMethod route) {
        ResolvableType type = ResolvableType.forMethodReturnType(route.getMethod());
        if (type.toClass() == void.class) {
            return takes(route, HttpServletResponse.class) ? "stream" : "nothing";
        }
        return type.toClass() == ResponseEntity.class ? "file" : Shapes.of(type);
    }

    private static String body(HandlerMethod route) {
        return Arrays.stream(route.getMethodParameters())
                .filter(parameter -> parameter.hasParameterAnnotation(RequestBody.class))
                .map(parameter -> (parameter.hasParameterAnnotation(Valid.class) ? "" : "unchecked ")
                        + Shapes.of(ResolvableType.forMethodParameter(parameter)))
                .findFirst()
                .orElse(takes(route, InputStream.class) ? "stream" : "nothing");
    }

    private static boolean takes(HandlerMethod route, Class<?> type) {
        return List.of(route.getMethod().getParameterTypes()).contains(type);
    }

    private static List<String> parameters(Operation operation) {
        return operation
                .spec()
                .path("parameters")
                .valueStream()
                .map(Contract::resolve)
                .map(parameter -> parameter.get("in").asString() + " "
                        + parameter.get("name").asString())
                .toList();
    }

    private static List<String> parameters(HandlerMethod route) {
        var names = new ArrayList<String>();
        for (MethodParameter parameter : route.getMethodParameters()) {
            String name = parameter.getParameter().getName();
            if (parameter.hasParameterAnnotation(PathVariable.class)) {
                names.add("path " + name);
            } else if (parameter.hasParameterAnnotation(RequestParam.class)) {
                names.add("query " + name);
            } else if (parameter.getParameterType() == Paging.class) {
                names.addAll(List.of("query limit", "query after"));
            } else if (parameter.getParameterType() == IntakeOptions.class) {
                IntakeOptions.NAMES.forEach(option -> names.add("query " + option));
            } else if (parameter.getParameterType() == Creation.class) {
                names.add("header Idempotency-Key");
            }
        }
        return names;
    }

    private static Set<String> roles(HandlerMethod route) {
        Needs needs = route.getMethodAnnotation(Needs.class);
        assertThat(needs == null).as("open").isEqualTo(route.hasMethodAnnotation(Open.class));
        return needs == null
                ? Set.of()
                : Arrays.stream(needs.value()).map(Role::toString).collect(Collectors.toSet());
    }
}
