package org.chancery.agent.virtual;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.TransportKey;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.ElementaryFile;
import org.jspecify.annotations.Nullable;

/** An endless supply of blank virtual chips. Unless they are kept in a folder, each is gone once the next is taken. */
public final class VirtualEncoder implements Encoder {
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Even the smallest document takes this many writes. */
    private static final int FEWEST_WRITES = 6;

    private final String name;
    private final ChipProfile profile;
    private final Optional<TransportKey> key;
    private final Faults faults;
    private final Optional<ChipFolder> folder;
    private int taken;
    private @Nullable FaultyLink lastFault;

    /** Of the generic profile's size, with no transport key and no faults. */
    public VirtualEncoder(String name) {
        this(name, ChipCapacity.GENERIC, Optional.empty(), Faults.NONE, Optional.empty());
    }

    private VirtualEncoder(
            String name,
            ChipCapacity capacity,
            Optional<TransportKey> key,
            Faults faults,
            Optional<ChipFolder> folder) {
        this.name = name;
        this.profile = ChipProfiles.of(capacity, key);
        this.key = key;
        this.faults = faults;
        this.folder = folder;
    }

    /** Named {@code virtual-1}, {@code virtual-2} and so on. */
    public static List<Encoder> several(int count) {
        return IntStream.rangeClosed(1, count)
                .<Encoder>mapToObj(number -> new VirtualEncoder("virtual-" + number))
                .toList();
    }

    /** With chips of these figures. They take the generic profile's commands, whatever the figures' name. */
    public VirtualEncoder withCapacity(ChipCapacity figures) {
        var generic = new ChipCapacity(
                ChipCapacity.GENERIC.name(), figures.totalBytes(), figures.largestFile(), figures.access());
        return new VirtualEncoder(name, generic, key, faults, folder);
    }

    /** With chips that want this key, and a profile that has it. */
    public VirtualEncoder withTransportKey(TransportKey wanted) {
        return new VirtualEncoder(name, profile.capacity(), Optional.of(wanted), faults, folder);
    }

    public VirtualEncoder withFaults(Faults plan) {
        return new VirtualEncoder(name, profile.capacity(), key, plan, folder);
    }

    public VirtualEncoder keptIn(ChipFolder chips) {
        return new VirtualEncoder(name, profile.capacity(), key, faults, Optional.of(chips));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean virtual() {
        return true;
    }

    @Override
    public ChipProfile profile() {
        return profile;
    }

    @Override
    public Optional<ChipChannel> nextChip(Duration patience) {
        Optional.ofNullable(lastFault).flatMap(FaultyLink::death).ifPresent(death -> {
            throw death;
        });
        Optional<Fault> fault = faults.of(name, ++taken);
        VirtualChip chip = manufacture(fault.equals(Optional.of(Fault.NOT_BLANK)));
        if (fault.isEmpty()) {
            return Optional.of(chip);
        }
        lastFault = new FaultyLink(chip, fault.get(), 1 + taken % FEWEST_WRITES);
        return Optional.of(lastFault);
    }

    private VirtualChip manufacture(boolean used) {
        String serial = ChipFolder.newSerial(name, taken, RANDOM);
        int size = profile.capacity().totalBytes() + ElementaryFile.values().length * Memory.FILE_HEADER;
        Memory memory = folder.map(chips -> chips.blank(serial, size)).orElseGet(() -> new Memory(size));
        key.ifPresent(wanted -> TransportGuard.install(memory, wanted));
        if (used) {
            memory.change(new Change.Create(true, ElementaryFile.COM.fid(), ElementaryFile.COM.sfi(), 1));
        }
        return new VirtualChip(memory, Optional.of(serial), RANDOM);
    }
}
