package org.chancery.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One target under Jazzer, in a JVM of its own. */
final class Campaign {
    /** Ours, and the libraries' parsers. Their arithmetic is left out: it is slow to trace, and its branches mean nothing. */
    private static final String TRACED = String.join(
            File.pathSeparator,
            "org.chancery.**",
            "org.bouncycastle.asn1.*",
            "org.bouncycastle.asn1.x509.*",
            "org.bouncycastle.bcpg.**",
            "org.bouncycastle.openpgp.**",
            "org.jmrtd.**",
            "net.sf.scuba.**",
            "org.apache.commons.csv.**",
            "org.apache.commons.compress.archivers.**",
            "tools.jackson.core.json.**");

    /** These are also guided by what they compare. That takes a native call each time, which slows the others too much. */
    private static final Set<Targets> QUICK =
            Set.of(Targets.MRZ, Targets.PORTRAIT, Targets.LDIF, Targets.RESULT_FILE, Targets.APDU);

    /** Where that includes strings. To hook a class takes many times longer than to trace it. */
    private static final String HOOKED = String.join(
            File.pathSeparator,
            "org.chancery.icao.mrz.*",
            "org.chancery.icao.ldif.*",
            "org.chancery.agent.hotfolder.*");

    /** Jazzer's detectors for what no parser here does.  */
    private static final String IDLE_DETECTORS = Stream.of(
                    "BigDecimal",
                    "ClojureLangHooks",
                    "Deserialization",
                    "ExpressionLanguageInjection",
                    "FilePathTraversal",
                    "LdapInjection",
                    "NamingContextLookup",
                    "ReflectiveCall",
                    "RegexInjection",
                    "RegexRoadblocks",
                    "ScriptEngineInjection",
                    "SqlInjection",
                    "TemplateInjection",
                    "UnsafeSanitizer",
                    "XPathInjection",
                    "XmlParserSsrfGuidance")
            .map(name -> "com.code_intelligence.jazzer.sanitizers." + name)
            .collect(Collectors.joining(File.pathSeparator));

    private static final String UNTRACED = "org.chancery.fuzz.**";
    private static final int LONGEST_INPUT = 32 << 10;
    private static final int MOST_FINDINGS = 20;
    /** For an input that never returns. {@link Entry} judges those that do. */
    private static final int STUCK_SECONDS = 180;

    private final Targets target;
    private final Path checkout;
    private final Path folder;

    Campaign(Targets target, Path checkout) {
        this.target = target;
        this.checkout = checkout;
        this.folder = Workshop.folderIn(checkout).resolve(target.toString());
    }

    Path log() {
        return folder.resolve("log");
    }

    Tally run(Duration time) throws IOException, InterruptedException {
        prepare();
        long start = System.nanoTime();
        Process jazzer = new ProcessBuilder(command(time))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile())
                .start();
        Duration cpu = await(jazzer);
        Duration wall = Duration.ofNanos(System.nanoTime() - start);
        return Tally.of(target, Files.readString(log(), ISO_8859_1), wall, cpu, findings());
    }

    /** An earlier finding is tried again first, so it is reported until it is mended. */
    private void prepare() throws IOException {
        for (String name : List.of("seeds", "corpus", "findings", "earlier", "scratch")) {
            Files.createDirectories(folder.resolve(name));
        }
        for (Path file : Workshop.filesIn(folder.resolve("findings"))) {
            if (isInput(file)) {
                Files.write(folder.resolve("earlier").resolve(file.getFileName()), Files.readAllBytes(file));
            }
            Files.delete(file);
        }
        int count = 0;
        for (byte[] seed : target.in(Workshop.of(checkout)).seeds()) {
            for (byte[] input : target.inputs(seed)) {
                Files.write(folder.resolve("seeds").resolve(Integer.toString(count++)), input);
            }
        }
        try (InputStream words = Campaign.class.getResourceAsStream("words.dict")) {
            Files.write(folder.resolve("words.dict"), words.readAllBytes());
        }
    }

    private List<String> command(Duration time) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-Xmn24m",
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:+EnableDynamicAgentLoading",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Djava.io.tmpdir=" + folder.resolve("scratch"),
                "-Dchancery.home=" + checkout,
                "-Dfuzz.target=" + target,
                "-cp",
                classPath(),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Entry.class.getName(),
                "--trace=" + (QUICK.contains(target) ? "cov" + File.pathSeparator + "cmp" : "cov"),
                "--instrumentation_includes=" + TRACED,
                "--instrumentation_excludes=" + UNTRACED,
                "--custom_hook_includes=" + HOOKED,
                "--disabled_hooks=" + IDLE_DETECTORS,
                "--mutator_framework=false",
                "--keep_going=" + MOST_FINDINGS,
                "--reproducer_path=scratch",
                "-max_total_time=" + time.toSeconds(),
                "-timeout=" + STUCK_SECONDS,
                "-report_slow_units=" + STUCK_SECONDS,
                "-max_len=" + LONGEST_INPUT,
                "-entropic_scale_per_exec_time=1",
                "-dict=words.dict",
                "-artifact_prefix=findings/",
                "-print_final_stats=1",
                "corpus",
                "seeds",
                "earlier");
    }

    /** Returns its CPU time, which can be asked for only while it runs. */
    private static Duration await(Process jazzer) throws InterruptedException {
        var stopper = new Thread(jazzer::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stopper);
        Duration cpu = Duration.ZERO;
        while (!jazzer.waitFor(250, TimeUnit.MILLISECONDS)) {
            cpu = jazzer.info().totalCpuDuration().orElse(cpu);
        }
        Runtime.getRuntime().removeShutdownHook(stopper);
        return cpu;
    }

    /** Beside each of the fuzzer's inputs go the bytes that the parser was given for it. */
    private List<Path> findings() throws IOException {
        var given = new ArrayList<Path>();
        for (Path file : Workshop.filesIn(folder.resolve("findings"))) {
            Path bytes = file.resolveSibling(file.getFileName() + ".bin");
            given.add(Files.write(bytes, target.bytes(Files.readAllBytes(file))));
        }
        return given;
    }

    private static boolean isInput(Path file) {
        return !file.toString().endsWith(".bin");
    }

    /** Jazzer runs in another folder. */
    private static String classPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
