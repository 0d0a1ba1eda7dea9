package org.chancery.bench.algorithms;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a reader of the times needs to know about the run.
 *
 * @param java the runtime, with the options that tune it
 * @param loadBefore the system's load average over the minute before the run; negative where it has none
 */
public record Setting(
        Pace pace, String processor, int cores, String system, String java, double loadBefore, List<String> tokens) {
    static Setting now(Pace pace, List<String> tokens) {
        Stream<String> tuning = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-XX:[-+\\w=]+|-Xint"));
        String runtime = System.getProperty("java.vm.name") + " " + Runtime.version();
        return new Setting(
                pace,
                processorName(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " on " + System.getProperty("os.arch"),
                String.join(" ", Stream.concat(Stream.of(runtime), tuning).toList()),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
                tokens);
    }

    /** Only Linux tells. */
    private static String processorName() {
        String unknown = "an unnamed processor";
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(unknown);
        } catch (IOException e) {
            return unknown;
        }
    }
}
