package org.chancery.cli.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.agent.Machine;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.hotfolder.HotFolder;
import org.chancery.agent.pcsc.PcscEncoder;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.agent.virtual.Faults;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.icao.lds.ChipCapacity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The encoders that an agent is to drive. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class EncoderOptions {
    private static final int MOST_ENCODERS = 64;
    private static final int USUAL_TIMEOUT = 300;

    enum Kind {
        VIRTUAL,
        PCSC,
        HOT_FOLDER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--encoder",
            required = true,
            split = ",",
            paramLabel = "KIND",
            description = "pcsc: card readers. hot-folder: an industrial machine. virtual: for a test installation.")
    private Set<Kind> kinds;

    @Option(
            names = "--encoders",
            paramLabel = "N",
            description = "How many virtual encoders work, or jobs lie in each hot folder, at once (default: 1).")
    private @Nullable Integer count;

    @Option(
            names = "--reader",
            paramLabel = "NAME",
            description = "A PC/SC reader, by part of its name (default: all).")
    private List<String> readers = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "The chips' profile (default: generic, and in a hot folder any).")
    private @Nullable String profile;

    @Option(
            names = "--transport-key-file",
            paramLabel = "FILE",
            description = "Holds the key that opens a blank chip, in hex (default: CHANCERY_TRANSPORT_KEY, or none).")
    private @Nullable Path transportKey;

    @Option(names = "--folder", paramLabel = "DIR", description = "A machine's hot folder.")
    private List<Path> folders = new ArrayList<>();

    @Option(
            names = "--job-timeout",
            paramLabel = "SECONDS",
            description = "How long a machine may take for a job before its chip is in doubt (default: 300).")
    private @Nullable Integer timeout;

    @Option(
            names = "--chips",
            paramLabel = "DIR",
            description = "Keep the virtual chips in this folder, not in memory.")
    private @Nullable Path chips;

    @Option(
            names = "--faults",
            paramLabel = "PLAN",
            description = "Faults for virtual encoders, such as torn-write=2%%.")
    private @Nullable String faults;

    /** An option that would be passed over in silence is refused. */
    void check() {
        only("--encoders", count != null, Kind.VIRTUAL, Kind.HOT_FOLDER);
        only("--reader", !readers.isEmpty(), Kind.PCSC);
        only("--transport-key-file", transportKey != null, Kind.PCSC, Kind.VIRTUAL);
        only("--folder", !folders.isEmpty(), Kind.HOT_FOLDER);
        only("--job-timeout", timeout != null, Kind.HOT_FOLDER);
        only("--chips", chips != null, Kind.VIRTUAL);
        only("--faults", faults != null, Kind.VIRTUAL);
        if (count() < 1 || count() > MOST_ENCODERS) {
            throw new IllegalArgumentException("--encoders is 1 to " + MOST_ENCODERS + ", not " + count);
        }
        if (timeout != null && timeout < 1) {
            throw new IllegalArgumentException("--job-timeout is at least 1 second, not " + timeout);
        }
        if (kinds.contains(Kind.HOT_FOLDER) && folders.isEmpty()) {
            throw new IllegalArgumentException("--encoder hot-folder needs --folder DIR");
        }
    }

    boolean chipsEndWithTheProcess() {
        return kinds.equals(Set.of(Kind.VIRTUAL)) && chips == null;
    }

    List<Encoder> encoders(Opened opened) throws IOException {
        var encoders = new ArrayList<Encoder>();
        if (kinds.contains(Kind.VIRTUAL)) {
            encoders.addAll(virtual());
        }
        if (kinds.contains(Kind.PCSC)) {
            encoders.addAll(PcscEncoder.on(readers, ChipProfiles.of(capacity(), TransportKey.from(transportKey))));
        }
        encoders.forEach(encoder -> opened.add(encoder::close));
        return encoders;
    }

    /** Each is named for its folder. */
    List<Machine> machines(Opened opened) throws IOException {
        var machines = new ArrayList<Machine>();
        for (Path path : folders) {
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            if (machines.stream().anyMatch(machine -> machine.name().equals(name))) {
                throw new IllegalArgumentException(
                        "Two hot folders are called " + name + ", and their names must tell them apart");
            }
            var folder = new HotFolder(path);
            opened.add(folder::close);
            machines.add(new Machine(
                    name,
                    folder,
                    count(),
                    profile == null ? null : profile.split(",", 2)[0].strip(),
                    Duration.ofSeconds(Objects.requireNonNullElse(timeout, USUAL_TIMEOUT))));
        }
        return machines;
    }

    private List<Encoder> virtual() throws IOException {
        if (!capacity().name().equals(ChipCapacity.GENERIC.name())) {
            throw new IllegalArgumentException("--profile: a virtual chip has the generic profile, with any figures");
        }
        Optional<TransportKey> key = TransportKey.from(transportKey);
        Faults plan = faults == null ? Faults.NONE : Faults.parse(faults);
        Optional<ChipFolder> folder = chips == null ? Optional.empty() : Optional.of(new ChipFolder(chips));
        var encoders = new ArrayList<Encoder>();
        for (int number = 1; number <= count(); number++) {
            VirtualEncoder encoder = new VirtualEncoder("virtual-" + number)
                    .withCapacity(capacity())
                    .withFaults(plan);
            encoder = key.map(encoder::withTransportKey).orElse(encoder);
            encoders.add(folder.map(encoder::keptIn).orElse(encoder));
        }
        return encoders;
    }

    private ChipCapacity capacity() {
        return profile == null ? ChipCapacity.GENERIC : ChipCapacity.parse(profile);
    }

    private int count() {
        return Objects.requireNonNullElse(count, 1);
    }

    private void only(String option, boolean given, Kind... suited) {
        if (given && Arrays.stream(suited).noneMatch(kinds::contains)) {
            throw new IllegalArgumentException(option + " goes with --encoder "
                    + Arrays.stream(suited).map(Kind::toString).collect(Collectors.joining(" or ")));
        }
    }
}
