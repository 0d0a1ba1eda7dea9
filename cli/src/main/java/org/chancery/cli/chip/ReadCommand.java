package org.chancery.cli.chip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Reading;
import org.chancery.agent.pcsc.PcscReader;
import org.chancery.cli.examine.Verification;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code chancery read}. */
@Command(
        name = "read",
        description = "Read a chip on a PC/SC reader, and run passive authentication on it.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ReadCommand implements Callable<Integer> {
    private static final Duration TURN = Duration.ofMillis(50);

    @Mixin
    private PasswordOptions password;

    @Option(names = "--out", paramLabel = "DIR", description = "Save the chip's files in this new or empty folder.")
    private @Nullable Path out;

    @Mixin
    private Verification verification;

    @Option(
            names = "--reader",
            paramLabel = "NAME",
            description = "A reader's name, or a part of it. Default: the first that has a card.")
    private @Nullable String reader;

    @Option(names = "--wait", paramLabel = "SECONDS", description = "How long to wait for a card. Default: 30.")
    private int wait = 30;

    @Option(
            names = "--access",
            paramLabel = "pace|bac",
            description = "Use only this protocol. Default: PACE if the chip offers it, and otherwise BAC.")
    private ChipAccess access = ChipAccess.BOTH;

    @Option(
            names = "--block",
            paramLabel = "BYTES",
            description = "Bytes to ask for at a time, up to 8000. More than the default of 223 takes extended APDUs.")
    private int block = ChipReader.SHORT_BLOCK;

    @Option(names = "--list-readers", description = "Only list the readers.")
    private boolean listReaders;

    @Mixin
    private Output output;

    private record Presented(String reader, ChipChannel chip) {}

    @Override
    public Integer call() throws IOException {
        if (listReaders) {
            List<String> names = PcscReader.names();
            output.result(names, () -> names.forEach(output::line));
            return Exit.GOOD;
        }
        // Whatever can be wrong without a chip is found before anybody is asked for one.
        ChipReader.checkBlockSize(block);
        PasswordOptions.Given given = password.given();
        Verification.Verifier verifier = verification.prepare(output);
        ReadReport report = out == null ? read(given, verifier, Optional.empty()) : readInto(out, given, verifier);
        output.result(report, () -> report.print(output));
        return report.valid() ? Exit.GOOD : Exit.INVALID;
    }

    private ReadReport readInto(Path folder, PasswordOptions.Given given, Verification.Verifier verifier)
            throws IOException {
        boolean isNew = !Files.exists(folder);
        try (Workspace workspace = Workspace.at(folder)) {
            if (isNew && folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            ReadReport report = read(given, verifier, Optional.of(folder));
            workspace.keep();
            return report;
        }
    }

    private ReadReport read(PasswordOptions.Given given, Verification.Verifier verifier, Optional<Path> folder)
            throws IOException {
        List<PcscReader> readers = PcscReader.open(reader == null ? List.of() : List.of(reader));
        try {
            Presented card = awaitCard(readers);
            Progress.begin("Reading the chip");
            Reading reading = ChipReader.read(card.chip(), given.password(), access, block);
            if (folder.isPresent()) {
                DocumentFolder.write(folder.get(), reading.files());
            }
            return ReadReport.of(card.reader(), given, reading, verifier.check(reading.files()), folder);
        } finally {
            readers.forEach(PcscReader::close);
        }
    }

    private Presented awaitCard(List<PcscReader> readers) {
        long start = System.nanoTime();
        Optional<Presented> card = look(readers, Duration.ZERO);
        if (card.isEmpty() && wait > 0) {
            output.note("Put the document on " + (readers.size() == 1 ? "the" : "a") + " reader");
        }
        while (card.isEmpty() && Duration.ofNanos(System.nanoTime() - start).toSeconds() < wait) {
            card = look(readers, TURN);
        }
        return card.orElseThrow(() -> new IllegalArgumentException("no card came to "
                + String.join(" or ", readers.stream().map(PcscReader::name).toList())));
    }

    private static Optional<Presented> look(List<PcscReader> readers, Duration patience) {
        for (PcscReader reader : readers) {
            Optional<ChipChannel> chip = reader.nextCard(patience);
            if (chip.isPresent()) {
                return Optional.of(new Presented(reader.name(), chip.get()));
            }
        }
        return Optional.empty();
    }
}
