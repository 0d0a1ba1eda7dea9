package org.chancery.cli.packaging;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What code outside a library can name, as one line for each type and member. */
final class PublicSurface {
    private static final Set<String> IMPLIED_SUPERTYPES = Set.of("Object", "Record");
    private static final Set<String> IMPLIED_METHODS = Set.of("toString", "equals", "hashCode");

    private final List<Class<?>> types;

    PublicSurface(Path library) {
        Path sources = library.resolve("src/main/java");
        try (Stream<Path> files = Files.walk(sources)) {
            types = files.map(file -> sources.relativize(file).toString())
                    .filter(file -> file.matches(".*/[A-Z]\\w*\\.java") && !file.contains("/internal/"))
                    .map(file -> load(file.replace(".java", "").replace('/', '.')))
                    .flatMap(PublicSurface::visibleIn)
                    .sorted(Comparator.<Class<?>, String>comparing(Class::getPackageName)
                            .thenComparing(Class::getName))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Stream<String> packages() {
        return types.stream().map(type -> shortened(type.getPackageName())).distinct();
    }

    List<String> promised() {
        return lines().filter(Predicate.not(PublicSurface::namesAnInternalType)).toList();
    }

    /** Public only for the sake of the library's own internal packages. */
    Stream<String> unpromised() {
        return lines().filter(PublicSurface::namesAnInternalType);
    }

    private Stream<String> lines() {
        return types.stream()
                .flatMap(type -> Stream.concat(
                                Stream.of(declaration(type)), members(type).sorted())
                        .map(line -> shortened(type.getName() + ": " + line)));
    }

    private static boolean namesAnInternalType(String line) {
        return line.contains(".internal.");
    }

    private static Class<?> load(String name) {
        return Objects.requireNonNull(Class.forName(PublicSurface.class.getModule(), name), name);
    }

    private static Stream<Class<?>> visibleIn(Class<?> type) {
        return isOpen(type.getModifiers())
                ? Stream.concat(
                        Stream.of(type), Stream.of(type.getDeclaredClasses()).flatMap(PublicSurface::visibleIn))
                : Stream.empty();
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String declaration(Class<?> type) {
        String supertypes = Stream.concat(
                        Stream.ofNullable(type.isEnum() ? null : type.getAnnotatedSuperclass()),
                        Stream.of(type.getAnnotatedInterfaces()))
                .map(supertype -> shortened(supertype.toString()))
                .filter(name -> !IMPLIED_SUPERTYPES.contains(name))
                .collect(joining(", "));
        return kind(type) + variables(type.getTypeParameters()) + (supertypes.isEmpty() ? "" : " is " + supertypes);
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        if (type.isRecord()) {
            return "record";
        }
        String sealed = type.isSealed() ? "sealed " : "";
        return sealed + (type.isInterface() ? "interface" : modifiers(type.getModifiers()) + "class");
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isOpen(member.getModifiers()) && !member.isSynthetic() && !isImplied(member))
                .map(PublicSurface::describe);
    }

    private static boolean isImplied(Member member) {
        boolean ofEveryEnum =
                member.getDeclaringClass().isEnum() && member.getName().matches("values|valueOf");
        return ofEveryEnum || IMPLIED_METHODS.contains(member.getName());
    }

    private static String describe(Member member) {
        String modifiers = modifiers(member.getModifiers());
        return switch (member) {
            case Field field when field.isEnumConstant() -> field.getName();
            case Field field -> field.getName() + " -> " + modifiers + field.getAnnotatedType();
            case Method method ->
                method.getName() + signature(method) + " -> " + modifiers + method.getAnnotatedReturnType();
            default -> modifiers + "new" + signature((Executable) member);
        };
    }

    private static String signature(Executable call) {
        String parameters = listed(call.getAnnotatedParameterTypes()) + (call.isVarArgs() ? "..." : "");
        String thrown = listed(call.getAnnotatedExceptionTypes());
        return variables(call.getTypeParameters()) + "(" + parameters + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String variables(TypeVariable<?>[] variables) {
        return Stream.of(variables)
                .map(variable -> "<" + variable.getName() + " is " + listed(variable.getAnnotatedBounds()) + ">")
                .collect(joining());
    }

    private static String listed(AnnotatedType[] types) {
        return Stream.of(types).map(AnnotatedType::toString).collect(joining(", "));
    }

    private static String modifiers(int all) {
        int telling = all & (Modifier.PROTECTED | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL);
        return telling == 0 ? "" : Modifier.toString(telling) + " ";
    }

    private static String shortened(String names) {
        return names.replace("@org.jspecify.annotations.Nullable()", "@Nullable")
                .replaceAll("\\borg\\.chancery\\.|\\bjava\\.(lang|util|time|io)\\.(?=[A-Z])", "");
    }
}
