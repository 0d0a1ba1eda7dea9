package org.chancery.cli.chip;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.pcsc.Feeder;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.agent.virtual.Faults;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code emulate} commands. */
@Command(name = "emulate", description = "Put virtual chips into the PC/SC readers of vpcd, on this machine.")
public final class EmulateCommand {
    private static final int MOST_READERS = 16;
    private static final int LAST_PORT = 65_535;

    static final class Port {
        @Option(names = "--port", paramLabel = "N", description = "That of the (first) reader. Default: 35963.")
        private int first = Feeder.FIRST_PORT;

        Feeder feeder(int reader) {
            if (first < 1 || first > LAST_PORT - reader) {
                throw new IllegalArgumentException("a port is 1 to " + LAST_PORT);
            }
            return new Feeder(first + reader);
        }
    }

    @Command(description = "Write a document folder to a chip, lock it, and leave it in the reader until Ctrl-C.")
    void document(
            @Parameters(paramLabel = "DIR", description = "The document folder.") Path folder,
            @Option(names = "--can", paramLabel = "DIGITS", description = "Let this CAN open it too.") @Nullable
                    String can,
            @Option(names = "--bac", description = "Give it BAC beside PACE.") boolean bac,
            @Mixin Port port,
            @Mixin Output output)
            throws IOException, InterruptedException {
        DocumentFiles files = DocumentFolder.read(folder);
        var keys = new AccessKeys(Lds.mrz(files.get(ElementaryFile.DG1)), Optional.ofNullable(can), bac);
        int size = files.sizes().values().stream().mapToInt(Integer::intValue).sum();
        ChipCapacity snug = ChipCapacity.parse("generic,capacity=" + size + ",largest-file=" + size);
        var encoder = new VirtualEncoder("document").withCapacity(snug);
        ChipChannel chip = encoder.nextChip(Duration.ZERO).orElseThrow();
        encoder.profile().write(chip, files, keys);
        encoder.profile().lock(chip);
        leave(chip, port, output);
    }

    @Command(description = "Leave a chip that was kept in a folder in the reader, until Ctrl-C.")
    void chip(
            @Parameters(paramLabel = "FILE", description = "Its file, SERIAL.chip.") Path file,
            @Mixin Port port,
            @Mixin Output output)
            throws IOException, InterruptedException {
        leave(ChipFolder.chipIn(file), port, output);
    }

    private static void leave(ChipChannel chip, Port port, Output output) throws IOException, InterruptedException {
        Feeder feeder = port.feeder(0);
        feeder.leave(chip, () -> output.note("The chip is in the reader on port " + feeder.port()));
    }

    @Command(description = "Feed blank chips, each after a program has used the last one and let go of it.")
    int blanks(@Mixin Supply supply, @Mixin Port port, @Mixin Output output) throws Exception {
        List<VirtualEncoder> stacks = supply.stacks();
        int fed = 0;
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var feeding = new ExecutorCompletionService<Integer>(threads);
            try {
                for (int reader = 0; reader < stacks.size(); reader++) {
                    feeding.submit(feed(stacks.get(reader), port.feeder(reader), supply.count, output));
                }
                for (int reader = 0; reader < stacks.size(); reader++) {
                    fed += feeding.take().get();
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof Exception cause ? cause : e;
            } finally {
                threads.shutdownNow();
            }
        }
        var tally = new Tally(fed);
        output.result(tally, () -> output.line("Chips fed: " + tally.chips()));
        return Exit.GOOD;
    }

    record Tally(int chips) {}

    private static Callable<Integer> feed(VirtualEncoder stack, Feeder feeder, int count, Output output) {
        return () -> {
            int fed = 0;
            try {
                for (; fed < count; fed++) {
                    ChipChannel chip = stack.nextChip(Duration.ZERO).orElseThrow();
                    String serial = chip.serial().orElseThrow();
                    feeder.feed(chip, () -> output.note(serial + " is in the reader on port " + feeder.port()));
                }
            } catch (ChipException dead) {
                output.note(stack.name() + " gives no more chips: " + dead.getMessage());
            }
            return fed;
        };
    }

    static final class Supply {
        @Option(names = "--readers", paramLabel = "N", description = "How many readers to feed. Default: 1.")
        private int readers = 1;

        @Option(names = "--count", paramLabel = "N", description = "Stop after so many chips in each reader.")
        private int count = Integer.MAX_VALUE;

        @Option(names = "--chips", paramLabel = "DIR", description = "Keep the chips in this folder.")
        private @Nullable Path chips;

        @Option(names = "--capacity", paramLabel = "BYTES", description = "Each chip's. Default: 131072.")
        private int capacity = ChipCapacity.GENERIC.totalBytes();

        @Option(names = "--faults", paramLabel = "PLAN", description = "Such as torn-write=2%%,flipped-byte@3.")
        private @Nullable String faults;

        @Option(
                names = "--transport-key-file",
                paramLabel = "FILE",
                description = "The key that the chips want. Default: CHANCERY_TRANSPORT_KEY, or none.")
        private @Nullable Path keyFile;

        List<VirtualEncoder> stacks() throws IOException {
            if (readers < 1 || readers > MOST_READERS || count < 1) {
                throw new IllegalArgumentException("--readers is 1 to " + MOST_READERS + ", and --count at least 1");
            }
            var stacks = new ArrayList<VirtualEncoder>();
            Optional<TransportKey> key = TransportKey.from(keyFile);
            for (int reader = 0; reader < readers; reader++) {
                VirtualEncoder stack = new VirtualEncoder("virtual-" + (reader + 1))
                        .withCapacity(ChipCapacity.parse("generic,capacity=" + capacity))
                        .withFaults(faults == null ? Faults.NONE : Faults.parse(faults));
                stack = key.map(stack::withTransportKey).orElse(stack);
                stacks.add(chips == null ? stack : stack.keptIn(new ChipFolder(chips)));
            }
            return stacks;
        }
    }
}
