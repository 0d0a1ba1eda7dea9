package org.chancery.testkit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.opentest4j.TestAbortedException;

/**
 * Runs a class's test methods beside a real pcscd with four vpcd readers: in a second JVM, which {@code
 * scripts/virtual-readers} puts into their namespaces. They are installed if need be, and never skipped. Only the test
 * method runs there, on a new instance, and its parameters must be strings or paths.
 */
public final class VirtualReaders implements InvocationInterceptor {
    // Room for the first installation; this is a guard against hangs, not a measure of speed.
    private static final int PATIENCE_MINUTES = 10;

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws IOException {
        invocation.skip();
        ExtensionContext ofClass = context;
        while (ofClass.getTestMethod().isPresent()) {
            ofClass = ofClass.getParent().orElseThrow();
        }
        ofClass.getStore(ExtensionContext.Namespace.create(VirtualReaders.class))
                .computeIfAbsent(Jvm.class, _ -> Jvm.start(), Jvm.class)
                .run(call);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws IOException {
        interceptTestMethod(invocation, call, context);
    }

    /** It ends with its standard input, and so also if the tests are killed. */
    private record Jvm(Process process, PrintWriter requests, BufferedReader answers, Path log)
            implements AutoCloseable {
        static Jvm start() {
            try {
                Path log = Files.createTempFile("virtual-readers", ".log");
                var builder = new ProcessBuilder(
                        Checkout.root().resolve("scripts/virtual-readers").toString(),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        TestsInside.class.getName());
                builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
                Process process = builder.redirectError(log.toFile()).start();
                return new Jvm(
                        process,
                        new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true),
                        process.inputReader(StandardCharsets.UTF_8),
                        log);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void run(ReflectiveInvocationContext<Method> call) throws IOException {
            var words = new ArrayList<>(List.of(
                    call.getTargetClass().getName(), call.getExecutable().getName()));
            call.getArguments().forEach(argument -> words.add(String.valueOf(argument)));
            requests.println(TestsInside.encode(words));
            Optional<String> line = CompletableFuture.supplyAsync(
                            () -> answers.lines().findFirst())
                    .completeOnTimeout(Optional.empty(), PATIENCE_MINUTES, TimeUnit.MINUTES)
                    .join();
            if (line.isEmpty()) {
                process.destroyForcibly();
                throw new AssertionError("No answer from beside the virtual readers\n" + Files.readString(log));
            }
            List<String> answer = TestsInside.decode(line.get());
            switch (TestsInside.Outcome.valueOf(answer.getFirst())) {
                case PASSED -> {}
                case ABORTED -> throw new TestAbortedException(answer.getLast());
                case FAILED -> throw new AssertionError(answer.getLast() + Files.readString(log));
            }
        }

        @Override
        public void close() throws IOException {
            requests.close();
            process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join();
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
