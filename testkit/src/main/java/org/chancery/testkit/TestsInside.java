package org.chancery.testkit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** The second JVM of {@link VirtualReaders}: a line in names a test method, and a line out tells how it went. */
final class TestsInside {
    enum Outcome {
        PASSED,
        ABORTED,
        FAILED
    }

    private TestsInside() {}

    public static void main(String[] unused) throws IOException, ReflectiveOperationException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<String> words = decode(line);
            answers.println(encode(run(Class.forName(words.get(0)), words.get(1), words.subList(2, words.size()))));
        }
        System.exit(0);
    }

    static String encode(List<String> words) {
        return words.stream()
                .map(word -> URLEncoder.encode(word, StandardCharsets.UTF_8))
                .collect(Collectors.joining(" "));
    }

    static List<String> decode(String line) {
        return Arrays.stream(line.split(" ", -1))
                .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8))
                .toList();
    }

    private static List<String> run(Class<?> type, String name, List<String> texts)
            throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method method = Arrays.stream(type.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        Object[] arguments = IntStream.range(0, texts.size())
                .mapToObj(index ->
                        method.getParameterTypes()[index] == Path.class ? Path.of(texts.get(index)) : texts.get(index))
                .toArray();
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            method.invoke(constructor.newInstance(), arguments);
            return List.of(Outcome.PASSED.name());
        } catch (InvocationTargetException e) {
            if (e.getTargetException() instanceof TestAbortedException aborted) {
                return List.of(Outcome.ABORTED.name(), String.valueOf(aborted.getMessage()));
            }
            var trace = new StringWriter();
            e.getTargetException().printStackTrace(new PrintWriter(trace));
            return List.of(Outcome.FAILED.name(), trace.toString());
        }
    }
}
